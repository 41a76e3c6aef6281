error-no-move = Questa linea non ha la mossa { $number }: le mosse vanno da 0, l’inizio, a { $last }.
widget-no-inspector = Questo gioco non ha niente da ispezionare.
widget-still = Un’immagine fissa del widget { $name }. Esegui la cella per usarlo.
stepper-place = Mossa { $number } di { $last }
widget-save = Salva questa partita in un file
widget-open = Apri una partita
widget-start-again = Ricomincia
widget-to-game = Torna alla partita, alla mossa { $number }
widget-offer = { $count ->
    [one] Recupera la mossa o la nota fatta qui prima
   *[other] Recupera { $count } mosse e note fatte qui prima
}
widget-offer-sketch = Recupera la posizione costruita qui prima
widget-offer-lesson = Riprendi la lezione da dove l’hai lasciata
widget-offer-not-now = Non ora
