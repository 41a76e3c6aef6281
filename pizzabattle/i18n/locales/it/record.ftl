## Trascrivere una partita vera, e correggere una mossa sbagliata

tab-record = Appunti
analyse-door-record = Trascrivi una partita vera
analyse-door-record-text = Inserisci le mosse di ieri sera come le hai viste, e ripercorrile.
record-pitch = Di’ che cosa hai visto all’inizio, poi inserisci le mosse. Ciò che non hai visto resta ignoto.
record-paste = Le mosse, se le hai come testo: una per riga, con ciò che hai visto dopo “=”
record-paste-all = Una mossa per riga, con ciò che hai visto dopo “=”. Incollane altre, o correggi una riga.
record-more = Altre opzioni
record-begin = Inserisci le mosse
record-resume = Continua a trascrivere
record-another = Nuova
record-me = Io
record-rival = Il rivale
record-forgotten = non annotata
record-ask = quale mossa?
record-type = Oppure scrivi la mossa
record-enter = Inserisci
record-empty = Prima scrivi una mossa, o toccane una.
record-back = Indietro
record-done = È tutto
record-undo = Annulla
record-as-text = Testo
record-as-text-title = Gli appunti come testo
record-correct = Correggi questa mossa
record-correct-deal = Correggi l’inizio
record-insert = Inserisci prima
record-remove = Elimina
record-complete = Completala
record-to-end = Alla fine
record-doing = { $mode ->
    [replace] Al posto della mossa { $number }
   *[insert] Prima della mossa { $number }
}
record-over = La partita è finita, e si può rivedere.
record-kept = Fatto. Le mosse successive sono ancora tutte valide.
record-waiting = { $count ->
    [one] Una mossa in attesa
   *[other] { $count } mosse in attesa
}
record-dropped = { $count ->
    [one] Una mossa di una variante non è più valida, ed è stata tolta.
   *[other] { $count } mosse delle varianti non sono più valide, e sono state tolte.
} “Annulla” ritira la modifica.
record-whose = { $mine ->
    [yes] La riga attribuisce questa mossa al rivale, ma tocca a te.
   *[no] La riga attribuisce questa mossa a te, ma non tocca a te.
} Controlla chi ha cominciato, e che non manchi una mossa.
record-faulty-branch = Una variante da correggere
record-none = Questo gioco non si può trascrivere.
record-no-line = La mossa { $number } non c’è: gli appunti ne hanno { $last }.
record-too-long = Gli appunti possono avere fino a { $most } caratteri, e { $line } per riga.
record-nothing-shown = Questa mossa non ti ha mostrato nulla di nuovo, quindi dopo non va scritto niente.
record-deal-count = { $label } ({ $keyword }): ne servono { $wanted }, e ne hai indicate { $said }.
record-unknown-hand = Questa decisione è stata presa su carte che non hai visto, quindi non si può giudicare. Passa a una tua mossa.
review-unknown = { $count ->
    [one] Una mossa non è giudicata, perché è stata fatta su carte che i tuoi appunti non hanno.
   *[other] { $count } mosse non sono giudicate, perché sono state fatte su carte che i tuoi appunti non hanno.
}
