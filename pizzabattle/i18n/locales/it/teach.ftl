## La pagina Insegna

teach-headline = Insegna con il tavolo vero
teach-pitch = Scrivi un percorso giocandolo, presentalo in aula e distribuiscilo come link, pagina o scheda di esercizi.
teach-new = Scrivi un percorso
teach-new-text = Parti da una nuova smazzata. Gioca le mosse e aggiungi note, evidenziazioni ed esercizi.
teach-table = Usa il tavolo
teach-table-text = Scrivi sulla partita, la posizione o il percorso che è ora sul tavolo.
teach-open-text = Modifica o presenta un percorso che hai salvato.
teach-plans = Pronto per la classe
teach-course = Le lezioni del corso
teach-present = Presenta
teach-hand-out = Distribuisci
teach-edit = Modifica una copia
teach-try = Prova da alunno
teach-stop-trying = Torna a scrivere
teach-untitled = Percorso
teach-link = Link e codice QR
teach-link-text = Si apre in un browser, anche sul telefono.
teach-page = Pagina offline
teach-page-text = Un solo file HTML da sfogliare nel browser, senza installare nulla.
teach-worksheet = Scheda di esercizi
teach-worksheet-text = Gli esercizi pronti da stampare, con le soluzioni su un foglio a parte.
teach-exercises = Scheda senza soluzioni
teach-exercises-text = Solo gli esercizi, da mandare agli alunni.
teach-file = File
teach-file-text = Da conservare, o da mandare a chi usa questo programma.

## Scrivere

tab-step = Passo
tab-chapters = Capitoli
write-where = Capitolo { $chapter }, passo { $step }
write-how = Gioca sul tavolo per tutti. Ogni mossa è un passo e può avere una nota.
write-note = Nota
write-highlights = Evidenziazioni
write-choose-part = Evidenzia una parte…
write-dim = Togli l’evidenziazione: { $part }
write-pause = Pausa: «Tu che cosa faresti?»
write-add-task = Aggiungi un esercizio
write-edit-task = Modifica l’esercizio
write-title = Titolo del percorso
write-up = Su
write-down = Giù
write-delete = Elimina
write-delete-title = Eliminare questo capitolo?
write-delete-text = «{ $title }» sarà eliminato, con mosse, note ed esercizi.
write-chapter-here = Capitolo da qui
write-chapter-dealt = Capitolo da nuova smazzata
write-last-chapter = Uno studio deve avere almeno un capitolo.
write-championship = Questi capitoli sono le partite di un campionato: non si possono spostare né eliminare.
what-note-key = chiave di una nota
what-language = lingua

task-title = L’esercizio di questo passo
task-kind = Tipo di esercizio
task-kind-chance = Domanda: una probabilità
task-answers-chance = La probabilità giusta, come 2/7 o 29%
task-kind-number = Domanda: un numero
task-kind-choice = Domanda: una scelta
task-kind-goal = Obiettivo: { $goal }
task-prompt = Che cosa chiedere
task-choices = Le scelte, una per riga
task-answers-number = Il numero giusto (o più d’uno: 4, 6)
task-number = Quantità
task-card = Carta
task-no-card = Nessuna
task-turns = Turni concessi
task-solution = Poi gioca la tua soluzione sul tavolo. Sarà giusto ogni modo che raggiunge l’obiettivo.
task-hints = Suggerimenti, uno per riga
task-explanation = Spiegazione, mostrata con la risposta
task-covered = Nascondi fino alla risposta
task-remove = Togli l’esercizio
task-not-whole = «{ $text }» non è un numero intero. Per una frazione, usa una domanda a scelta.
task-no-answer = A una domanda serve la risposta giusta.

## Presentare

present-controls = Comandi della presentazione
present-back = Indietro
present-next = Avanti
present-reveal = Svela
present-play = Automatico
present-hands = Tutte le carte
present-share = Codice QR
present-screen = Schermo intero
present-leave = Esci
present-pause = Tu che cosa faresti?
present-turning = Ora il tavolo si gira verso { $who }: stanno per comparire le sue carte.
present-answer = La risposta
present-no-answer = Per questo passo non è stata scritta nessuna mossa.

## Link

share-position = Questa posizione
share-study = Tutto lo studio
share-link = Link
share-code = Codice QR del link
share-copy = Copia il link
share-copied = Link copiato.
share-file = Salva il file
share-no-code = È troppo per un codice QR. Manda il link, oppure il file.
share-long = Google Classroom non accetta link di più di { $most } caratteri, e questo è più lungo. Allega il file, oppure incolla il link nel testo.
share-no-link = È troppo per un link. Manda il file.
share-faulty = Il link non c’è ancora, perché un alunno non potrebbe aprirlo.
share-notebook = I link si aprono nella dashboard, non in un notebook. Da qui, manda il file.
share-local = Questo indirizzo è localhost: funziona solo su questo computer, e un telefono non può raggiungerlo. Per gli altri dispositivi distribuisci un file, o pubblica l’esploratore come sito.
share-secrets = Chi lo apre può guardare tutte le carte.
link-version = Questo link è della versione { $found }, e questo PizzaBattle legge solo la versione 1. Aggiornalo, oppure chiedi il file.
link-too-big = Questo link contiene più di quanto è consentito. Chiedi il file.
link-damaged = Questo link è danneggiato o incompleto. Copialo di nuovo per intero, oppure chiedi il file.
link-refused = Lo studio in questo link non si può aprire.

## Esportazioni

export-hands = Mostra tutte le carte
export-needs-script = Per scorrere le mosse questa pagina ha bisogno di JavaScript.
export-no-tasks = A una scheda serve almeno un esercizio o una pausa, e questo studio non ne ha.
export-key-alone = Solo la scheda si può avere senza soluzioni: la pagina offline le contiene sempre.
export-exercise = { $number }. { $title }
export-your-name = Nome:
export-your-answer = Risposta:
export-key = Soluzioni
export-worksheet-file = { $name }-scheda
export-exercises-file = { $name }-esercizi
export-sheet = Foglio { $number } di { $count }
export-page = Pagina { $number } di { $count }
export-sheet-apart = Questo foglio mostra carte o risposte che uno precedente nasconde. Va consegnato quando quello è finito, o ad altri alunni.
export-seat = Giochi nei panni di { $who }.
export-running = Preparo i passi

cli-export = Scrive uno studio in un solo file HTML che funziona offline.
cli-export-file = Un file di studio.
cli-output = Il file da scrivere.
cli-worksheet = Scrive una scheda da stampare, con le soluzioni.
cli-key = Se la scheda ha le soluzioni.
cli-language = Una tra: { $languages }.
cli-faulty = { $path }: { $cause }
cli-exported = Scritto { $path }.
cli-course-refused = Il corso non è stato pubblicato.
write-finish-task = Finisci l’esercizio: non è ancora salvato

## Repliche, consigli, e ciò che una nota tramanda

task-kind-move = Obiettivo: fare una delle mosse giuste
task-moves = Le mosse giuste, una per riga
task-moves-how = Scrivile come in un file di studio. Poi giocane una sul tavolo.
task-no-move = A questo obiettivo serve almeno una mossa giusta.
task-move-refused = Qui non si può giocare «{ $move }». { $why }
task-replies = Repliche agli errori ({ $count })
task-reply-answer = Se risponde
task-reply-move = Se una sua mossa comincia con
task-reply = Di’
task-reply-to-what = Alla replica «{ $text }» manca l’errore a cui risponde.
task-tips = Consigli strada facendo ({ $count })
write-learner = Chi impara, da questo passo in poi
write-seat = Il suo posto
write-seat-mover = Chi deve muovere
write-seat-before = Come prima: { $who }
write-untaught = Ometti, perché non ancora spiegato
write-aids = Concedi
write-test = Una verifica: finisce con un punteggio
