## The command

cli-classroom = Pubblica sulla rete locale, con un codice, per far entrare una classe.
cli-listen = Con --classroom, l’unico indirizzo IPv4 su cui ascoltare. Se manca, tutti quelli di questo computer.
cli-seats = Con --classroom, quanti alunni possono entrare. Se manca, { $seats }.
cli-classroom-only = --listen e --seats richiedono --classroom.
cli-listen-refused = --listen vuole un indirizzo IPv4 di questo computer, come 192.168.1.20, e «{ $address }» non lo è.
cli-classroom-running =
    L’aula è aperta (Ctrl+C la chiude).
    Gli alunni entrano da { $pupils }
cli-classroom-own = La tua pagina, da non dare agli alunni: { $teacher }
cli-classroom-reopened = È l’aula che avevi lasciato, con i suoi risultati. Per altri alunni, scegli «{ room-new }» nella tua pagina.
cli-room-unwritable = L’aula non si può conservare in { $folder }: { $cause }. Indica in PIZZABATTLE_DATA una cartella in cui puoi scrivere.

## The door

door-code = Il codice dell’aula
door-code-text = Scrivi le lettere e le cifre in fondo all’indirizzo che mostra l’insegnante.
door-wrong-code = Non è il codice di quest’aula
door-wrong-code-text = Confrontalo con lo schermo dell’insegnante. Ogni nuova aula ha il suo.
door-wrong-key = Non è la chiave di quest’aula
door-wrong-key-text = Ogni nuova aula ha la sua chiave. Riavvia il server: apre la pagina dell’insegnante o ne scrive l’indirizzo.
door-full = L’aula è piena
door-full-text = Ci dispiace, i posti sono tutti occupati. Lascia aperta questa pagina ed entrerai appena se ne libera uno, oppure segui con chi ti sta accanto.
door-enter = Entra

## A pupil

page-class = Classe
class-joined = Sei in classe
class-joined-text = Quando l’insegnante condivide qualcosa, comparirà qui da solo.
class-learn = Intanto fai una lezione
class-following = Segui l’insegnante
class-wandering = Per conto tuo
class-wandering-text = Prova le mosse che vuoi: non le vede nessuno. Le carte che non vedi sono state ridistribuite, quindi non sono quelle dell’insegnante.
class-wander = Prova una mossa
class-back = Torna in classe
class-asked = Torna in classe: c’è una domanda
class-on-table = Rispondi giocando sul tuo tavolo.
class-send = Invia
class-yours = La tua risposta: { $answer }
class-change = Cambia risposta
class-too-late = L’insegnante è già oltre, quindi la risposta non è stata contata.
class-closed = Il voto si è chiuso quando è stata mostrata la risposta.
class-lesson-live = L’insegnante sta mostrando proprio questa lezione. Potrai farla per conto tuo dopo.

## The presenter

class-share = Condividi con la classe
class-live = In diretta: { $count }
class-answered = Risposte: { $count } su { $present }
class-still-playing = Stanno ancora giocando: { $count }
class-play-on = Stai ancora giocando. La tua risposta conta quando l’hai giocata fino in fondo.
class-unfinished = Non avevi finito, quindi questa non conta.
class-tally = Conteggio
class-right = Giusta
class-others = Altre risposte
class-play-out = Gioca questa risposta
class-branch = La risposta della classe

## The teacher's page

room-title = Entra in classe
room-code = Codice QR dell’indirizzo per entrare
room-scan = Inquadra il codice, o scrivi questo indirizzo:
room-present = { $count ->
    [0] Non è ancora entrato nessuno
    [one] È entrato un alunno
   *[other] Sono entrati { $count } alunni
}
room-seats = Posti: { $seats }. Agli alunni non serve un account, e il nome lo danno solo se lo chiedi in un torneo.
room-local = Questo indirizzo funziona solo su questo computer. Collegati alla rete della classe e scegli qui il suo indirizzo.
room-network = Indirizzo di rete
room-teach = Scegli un percorso da condividere
room-try = Se nessuno riesce a entrare
room-try-network = Collega i telefoni allo stesso Wi-Fi di questo computer, senza dati mobili né VPN.
room-try-address = Se qui sopra ci sono più indirizzi di rete, provane un altro.
room-try-firewall = Autorizza Python nel firewall di questo computer, o apri la porta { $port }.
room-try-isolation = Le reti scolastiche e per ospiti spesso isolano i dispositivi. Usa un hotspot o un router tuo: non serve internet.
room-try-https = Se un browser chiede una connessione sicura, scrivi http:// davanti all’indirizzo.
room-lessons = Come vanno le lezioni
room-lesson = Lezione
room-finished = Completata da
room-mistakes = Errori più comuni
room-question = Domanda
room-pupils = Alunni
room-slip = { $count ->
    [one] «{ $answer }» (un alunno)
   *[other] «{ $answer }» ({ $count } alunni)
}
room-csv = CSV
room-file = risultati-della-classe
room-results = Risultati
room-linked = { $title } (da un link)
room-votes = Voti
room-answer = Risposta
room-answers = Risposte
room-open-vote = { $count }, non ancora svelate
room-right = Giusta
room-yes = sì
room-no = no
room-asked = Chiesta
room-vote = in un voto
room-alone = in una lezione
room-new = Inizia con un’altra classe
room-new-text = Questi risultati passano tra le aule precedenti, e ogni domanda si può votare da capo. L’indirizzo resta lo stesso.

## Le aule precedenti

room-past = Aule precedenti
room-none = Nessuna aula precedente ha dei risultati.
room-answered = { $count ->
    [one] Ha risposto un alunno
   *[other] Hanno risposto { $count } alunni
}
room-download = Scarica
room-delete = Elimina
room-restore = Ripristina
room-deleted = Eliminata. Si può ripristinare per { $days } giorni.
room-kept-in = Le aule sono conservate in { $folder }
