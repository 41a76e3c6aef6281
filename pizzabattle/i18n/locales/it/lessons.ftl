## Lessons: faults in their files, and the Learn page

what-part = le parti del tavolo
what-optional-part = le parti che si possono omettere
what-aid = gli aiuti
what-moment = i momenti per un consiglio
what-goal = i tipi di obiettivo
what-lesson = le lezioni
what-rule = le regole

lesson-in-file = La lezione { $name } non si può aprire.
lesson-in-note = La nota del capitolo { $chapter } alla mossa { $move } ha un errore.
lesson-none-in-folder = In { $path } non c’è nessun file di studio (.json).
lesson-id-twice = Due lezioni si chiamano «{ $id }». Rinomina uno dei file.
lesson-no-prompt = Un esercizio deve dire che cosa fare.
lesson-goal-or-answers = Un esercizio ha un obiettivo oppure le risposte giuste a una domanda, non entrambi.
lesson-one-choice = Una domanda a scelta multipla ha bisogno di almeno due scelte.
lesson-no-such-choice = La risposta giusta è la scelta { $answer }, ma le scelte vanno da 1 a { $count }.
lesson-goal-needs = All’obiettivo «{ $goal }» serve { $detail ->
    [card] una carta
   *[number] un numero
}.
lesson-goal-takes-no = L’obiettivo «{ $goal }» non prevede { $detail ->
    [card] una carta
    [turns] un numero di turni
   *[number] un numero
}.
lesson-no-turns = A un obiettivo serve almeno un turno.
lesson-unsolved = La linea principale non raggiunge l’obiettivo del capitolo { $chapter } alla mossa { $move }. Gioca la soluzione da lì.
lesson-game-ended = La partita è finita prima di raggiungere l’obiettivo.

learn-title = Impara a giocare
learn-intro = Lezioni brevi, un’idea alla volta, sul tavolo vero. Questo browser ricorda dove sei arrivato.
learn-empty = Questo gioco non ha ancora lezioni.
learn-progress = Completate: { $done } su { $count }
learn-start = Inizia: { $lesson }
learn-go-on = Prossima: { $lesson }
learn-play = Gioca una partita
learn-done = Completata
learn-best = Record: { $right } su { $count }
learn-forget = Azzera i miei progressi
learn-forget-text = Tutte le lezioni risulteranno da fare.
learn-progress-unreadable = I progressi salvati in questo browser non si possono leggere: il corso riparte da capo.
learn-map = Tutte le lezioni
learn-step = Passo { $step } di { $count }
learn-task = Tocca a te
learn-question = Domanda
learn-answer = La tua risposta
learn-check = Verifica
learn-not-a-number = Rispondi con un numero intero, come 4 o −2.
learn-chance = Per esempio 2/7, 0,29 o 29%
learn-not-a-chance = Rispondi con una probabilità da 0 a 1, come 2/7, 0,29 o 29%.
learn-right = Giusto!
learn-shown = Si fa così.
learn-wrong = Non proprio.
learn-retry = Riprova
learn-restart = Ricomincia
learn-hint = Aiuto
learn-solution = Soluzione
learn-solution-answer = La risposta: { $answer }
learn-show = Giocala per me
learn-suggest = Suggerisci una mossa
learn-suggestion = Una buona mossa: { $move }
learn-next = Avanti
learn-back = Indietro
learn-finish = Concludi
learn-other-line = La lezione prosegue dalla sua soluzione, un po’ diversa dalla tua.
learn-went-back = Torniamo alla mossa { $move }, per un’altra variante.
learn-other-seat = Ora giochi nei panni di { $who }.
learn-finished = Lezione completata
learn-score = Giuste al primo tentativo: { $right } su { $count }.
learn-rules = Le regole che hai incontrato
learn-again = Rifalla
