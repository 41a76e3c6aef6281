## La partita guidata, e lo stand in fiera

page-welcome = La tua prima partita
welcome-map = Lascia la partita
welcome-finish = E adesso?
welcome-won = Hai vinto la tua prima partita!
welcome-play = Ora sfida il computer
welcome-learn = Segui le lezioni
welcome-aid = Prepara il gioco vero
welcome-again = Giocala di nuovo
stand-touch = Tocca per giocare
stand-next = Ora puoi passare alle carte vere. Chiedi di fare una partita!
stand-done = Avanti il prossimo
stand-lost = Il gioco torna tra un momento.
