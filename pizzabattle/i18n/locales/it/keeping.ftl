## Keeping the study in the browser, and a lost connection

kept-continue = Riprendi da dove eri
kept-kind = { $kind ->
    [walkthrough] { teach-untitled }
    [analysis] Analisi
    [championship] Campionato
    [computers] Partita tra computer
    [computer] Partita contro il computer
   *[game] Partita
}
kept-detail = { $about }, alla mossa { $moves }, seme { $seed }
kept-discard = Scarta: { $name } ({ $detail })
kept-all = Tutti i { $count } studi non salvati
kept-unread = Uno studio che non si può aprire
kept-refused = Uno studio conservato in questo browser non si può aprire
kept-damaged = Ciò che il browser ha conservato è danneggiato.
kept-download = Scaricalo così com’è
stored-newer = Ciò che il browser conserva per questa pagina viene da una versione più recente. Resta com’è, e quello che fai qui è conservato a parte.
lost-kernel = Il kernel non risponde. Forse è occupato con una cella, o si è fermato.

## Undoing

undo-delete = Ripristina
undo-line = Ripristina le mosse eliminate
undo-task = Ripristina l’esercizio tolto
undo-chapter = Ripristina il capitolo eliminato
discarded-undo = Ripristina { $title }, alla mossa { $moves }

## The right choice of a question

task-mark-right = Metti * all’inizio di ogni riga giusta.
task-right = Giusto: { $choices }
