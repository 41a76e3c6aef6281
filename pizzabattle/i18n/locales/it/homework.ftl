## I compiti: i loro file, la pagina dell’alunno e la cattedra

homework-not = Questo non è il file di un compito.
homework-parts = Un compito ha da 1 a { $most } parti: lezioni, problemi o esercizi tuoi.
homework-in-part = La parte { $number } del compito ha un difetto.
homework-uneven = Le sue versioni non hanno lo stesso numero di esercizi.
hand-in-left-out = Escluso: { $source }. { $why }
hand-in-fuller = { $source } completa una consegna precedente di { $name }.
hand-in-renamed = { $source } sostituisce la consegna di { $earlier }, che ha corretto il nome in { $name }.
hand-in-archive-damaged = È danneggiato, oppure protetto da una password.
hand-in-archive-limit = Contiene più di { $files } file o { $megabytes } MB, oppure archivi annidati per più di { $depth } livelli.
marks-other-file = { $path } esiste già, e non si può aggiornare senza perdite: ha altre colonne, oppure un grafico o un’immagine. Scegli un altro nome.
marks-disagree = Il file dei voti ha già altri voti per { $name }: forse c’è un omonimo, o forse li hai cambiati tu. È rimasto com’era. Scegli un altro nome per il file.
marks-other-rows = { $path } ha anche le righe di { $names }, che sono rimaste com’erano. Elimina quelle di chi nel frattempo ha corretto il proprio nome.
marking-remove = Togli { $name }
marking-undo = Annulla l’ultima modifica
marking-merge = Unisci
marking-merge-text = Quale altra riga è sempre { $name }? I suoi tentativi si aggiungono a questa. Dove entrambe hanno un tentativo, conta quello di { $name }. Di due problemi diversi resta quello con più tentativi.
marking-gather = Tutti i voti in un solo file
marking-gather-text = Spunta i compiti di una classe. Gli alunni si riconoscono dal nome.
marking-gather-none = Spunta almeno un compito.
marking-file-saved = { $name } ora è tra i tuoi download. Conservalo: serve per correggere, e un browser può cancellare i suoi dati.
marks-most = Punteggio massimo
homework-bring-back = Hai cominciato su un altro dispositivo? Incolla il tuo codice di consegna
homework-bring-back-go = Recupera il mio lavoro
marking-delete = Elimina questi compiti
marking-undelete = Recupera «{ $title }»
homework-known = Sei tu?
homework-known-text = { $name } ha già provato { $count ->
    [one] un esercizio
   *[other] { $count } esercizi
} in questo browser.
homework-same = Sì, continua quel lavoro
homework-namesake = No, ho lo stesso nome
hand-in-not = Non contiene alcuna consegna.
hand-in-damaged = La consegna è danneggiata o incompleta.
hand-in-other = La consegna di { $name } è di un altro compito.
hand-in-changed = La consegna di { $name } è di questo compito prima che cambiasse una posizione o una risposta della parte { $part }. Correggila con il file che era stato distribuito.
hand-in-unplaced = La consegna di { $name } è di un altro compito, oppure di questo prima che ne cambiassero le parole, una posizione o una risposta. Se sono cambiate solo le parole, metti tra le consegne il file che era stato distribuito.
hand-in-repeated = Ripete una consegna di { $name }.
hand-in-impossible = La consegna di { $name } è danneggiata: il suo tentativo all’esercizio { $task } non si può giocare.
hand-in-too-many = Si possono correggere insieme al massimo { $most } alunni.

page-homework = Compito
homework-none = Segui il link dell’insegnante, oppure scegli Apri e indica il file che hai ricevuto.
homework-choose = Questo browser conserva i compiti che hai aperto.
homework-intro = Per ogni esercizio conta il primo tentativo, e gli aiuti arrivano dopo. Puoi fermarti quando vuoi e riprendere in questo browser.
homework-name = Il tuo nome
homework-mend = Correggi come è scritto il tuo nome
homework-other = Sei un altro alunno? Scrivi il tuo nome per fare il tuo
homework-no-name = Scrivi il tuo nome, così l’insegnante saprà di chi è il lavoro.
homework-begin = Comincia
homework-not-me = { $name }: cambia il nome
homework-tried = { $count ->
    [0] Da leggere
   *[other] Provati { $tried } su { $count }
}
homework-go-on = Prossima parte
homework-map = Tutte le parti
homework-finish = Prossima parte
homework-hand-in = Consegna
homework-hand-in-text = Manda all’insegnante il codice o il file. Contengono solo il nome { $name } e le tue risposte. Conserva anche tu il codice: recupera il tuo lavoro su qualsiasi dispositivo.
homework-unfinished = { $count ->
    [1] Una parte non è finita
   *[other] { $count } parti non sono finite
}. Potrai consegnare di nuovo più tardi.
homework-code = Il tuo codice
homework-copy = Copia il codice
homework-copied = Il codice è stato copiato.
homework-file = Salva come file
homework-secrets = Il link contiene anche le soluzioni, quindi serve per esercitarsi e non per un esame.

teach-homework = Compiti
teach-homework-text = Assegna lezioni e problemi da fare a casa, e falli correggere.
setting-text = Scegli le parti. Avrai un link, un file e una scheda da distribuire, e questa pagina correggerà le consegne.
setting-title = Titolo
setting-lessons = Lezioni
setting-puzzles = Problemi
setting-grade = Difficoltà
setting-different = Dai agli alunni problemi diversi, estratti tra quelli di quella difficoltà e i più vicini dello stesso tema
setting-own = Esercizi tuoi
setting-own-text = Aggiungi file di studi con esercizi, oppure scrivi prima un percorso e lo troverai qui.
setting-table = Sul tavolo: { $title }
setting-open = Aggiungi file di studi
setting-set = Assegna questo compito
marking-earlier = Già assegnati
marking-text = { $count ->
    [1] Un esercizio.
   *[other] { $count } esercizi.
} Questo browser conserva il compito e le sue consegne. Per correggerlo su un altro computer, apri lì il suo file in Insegna.
marking-hand-ins = Consegne
marking-drop = Trascina qui i file degli alunni, o fai clic per sceglierli
marking-codes = Oppure incolla i loro codici, anche con altro testo intorno
marking-pasted = il testo incollato
marking-mark = Correggi
marking-right = Giusto
marking-wrong = Sbagliato
marking-untried = Non provato
marking-corrections = Correzioni
marking-workbook = Scarica il foglio di calcolo
marking-task = Giusti { $right } su { $tried }

marks-title = Voti
marks-tasks = Esercizi
marks-name = Nome
marks-namesake = { $name }, nel compito { $homework }
marks-total = Totale
marks-task = Esercizio
marks-right = Giusti
marks-tried = Provati
marks-commonest = Errore più comune
marks-pupils = Allievi
marks-part = Titolo
marks-none = Non c’era alcuna consegna da correggere.
marks-slip = { $pupils ->
    [1] Un alunno ha
   *[other] { $pupils } alunni hanno
} risposto: { $answer }
corrections-title = { $title }: correzioni per { $name }
corrections-score = Giusti al primo tentativo: { $right } su { $count }.
corrections-yours = La tua risposta: { $answer }
corrections-untried = Questo non l’hai provato.

cli-mark = Correggi le consegne di un compito rigiocandone le mosse.
cli-mark-homework = Il file del compito.
cli-mark-hand-ins = I file degli alunni, file di testo con i loro codici, o cartelle degli uni e degli altri.
cli-mark-output = Scrivi i voti in questo foglio di calcolo, .xlsx o .csv.
cli-mark-corrections = Scrivi in questa cartella una pagina di correzioni per ogni alunno.
cli-mark-ending = { $path } deve finire con .xlsx o .csv.
