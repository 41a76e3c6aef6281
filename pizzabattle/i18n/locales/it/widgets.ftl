error-no-move = Questa linea non ha la mossa { $number }: le mosse vanno da 0, l’inizio, a { $last }.
widget-no-inspector = Questo gioco non ha niente da ispezionare.
widget-still = Un’immagine fissa del widget { $name }. Esegui la cella per usarlo.
stepper-place = Mossa { $number } di { $last }
timeline-title = Il frigo nel tempo
timeline-how = Ogni linea è una carta. Le carte entrano da sopra e si pescano da sotto. Quelle grigie non sono state viste. Clicca una carta per seguirla.
timeline-follow = Segui una carta
timeline-choose = Scegli…
timeline-unseen = Una carta non vista
timeline-option = { $place }. { $card }
timeline-gone = { $card }, ora non nel frigo
timeline-dealt = All’inizio era al posto { $place } dall’alto.
timeline-in = È entrata da sopra, sotto gli occhi di tutti.
timeline-seen = Vista da: { $seats }.
timeline-out = È uscita.
timeline-supposed = Da qui in poi, le carte non viste sono ipotizzate.
timeline-waiting = { $draws ->
    [one] È ancora nel frigo, ed esce con la prossima pescata.
   *[other] È ancora nel frigo, a { $draws } carte dall’uscita.
  }
timeline-top = Entra da sopra
timeline-bottom = Esce da sotto
