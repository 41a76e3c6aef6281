## The fridge over time
pizzabattle-timeline = Il frigo nel tempo
pizza-timeline-how = Ogni linea è una carta. Le carte entrano da sopra e si pescano da sotto. Quelle grigie non sono state viste. Clicca una carta per seguirla.
pizza-timeline-follow = Segui una carta
pizza-timeline-choose = Scegli…
pizza-timeline-unseen = Una carta non vista
pizza-timeline-option = { $place }. { $card }
pizza-timeline-gone = { $card }, ora non nel frigo
pizza-timeline-dealt = All’inizio era al posto { $place } dall’alto.
pizza-timeline-in = È entrata da sopra, sotto gli occhi di tutti.
pizza-timeline-seen = Vista da: { $seats }.
pizza-timeline-out = È uscita.
pizza-timeline-waiting = { $draws ->
    [one] È ancora nel frigo, ed esce con la prossima pescata.
   *[other] È ancora nel frigo, a { $draws } carte dall’uscita.
  }
pizza-timeline-top = Entra da sopra
pizza-timeline-bottom = Esce da sotto
