## L’esploratore, per qualsiasi gioco. `$who` è il nome di un posto, e `$you` dice se è quello di chi legge.

cancel = Annulla
close = Chiudi
keep = Conferma
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}

page-unknown = Questa pagina non esiste.

seat-green = Verde
seat-red = Rosso
seat-blue = Blu
seat-purple = Viola
seat-yellow = Giallo
seat-you = Tu
seat-rival = Rivale
whose-decision = { $you ->
    [yes] Tocca a te
   *[no] Decide { $who }
}
view-label = Punto di vista
view-all = Tutte
view-of = { $you ->
    [yes] { $seats ->
        [2] Come vedo io
       *[other] Io
    }
   *[no] { $who }
}
peeking-all = Tutte le carte sono scoperte
peeking-seat = { $you ->
    [yes] Questo è ciò che vedi tu
   *[no] Questo è ciò che vede { $who }
}
peeking-stop = Nascondi
show-hand = { $you ->
    [yes] Torna alla mia mano
   *[no] Mostra la mano di { $who }
}
see-next = Vedi la prossima mossa
carry-on = Continua
curtain-title = Passa lo schermo a { $who }
curtain-text = Tutte le mani sono coperte. Gli altri ora guardino altrove.
curtain-lift = Sono { $who }: mostra la mia mano

result-win = { $you ->
    [yes] Hai vinto!
   *[no] Vince { $who }
}
result-tie = Pareggio: { $winners }

tag-rule = Regola
tag-published = Regola ufficiale
tag-ours = Scelta nostra
ruling-switchable = In una nuova partita puoi scegliere come leggere «{ $ruling }»:
in-this-game = (in questa partita)

front-label = In primo piano
front-table = Tavolo
front-other = Altro tavolo
tab-label = Pannello laterale
tab-moves = Mosse
tab-score = Punti

story-step = { $number ->
    [0] L’inizio
   *[other] Passo { $number }
}
label-made-up = { $move } (fittizia)
story-start = Le carte sono in tavola
story-supposition = Un’ipotesi
story-supposition-detail = In questa linea le carte non viste sono disposte diversamente. La partita vera non cambia.
story-made-up = { $count ->
    [one] Questa carta è fittizia: { $cards }.
   *[other] Queste carte sono fittizie: { $cards }.
    }
step-label = Scorri le mosse
step-turn = Turno
step-move = Mossa
step-play = Avvia
step-pause = Pausa
step-replay = Rivedi
step-back = Indietro di una mossa
step-forward = Avanti di una mossa
step-turn-back = Indietro di un turno
step-turn-forward = Avanti di un turno

moves-start = Inizio
moves-earlier = Mosse precedenti
moves-later = Mosse successive
has-comment = Ha una nota
take-back = Ritira
chapter = Capitolo
chapter-number = Capitolo { $number }
chapter-name = Nome di questo capitolo
branches = Altre varianti
branch-edit = Modifica
branch-title = Questa linea
branch-name = Nome di questa variante
branch-comment = Nota su questa mossa
branch-promote = Rendila la linea principale
branch-delete = { $whole ->
    [yes] Elimina la variante
   *[no] Elimina da questa mossa
} ({ $count ->
    [1] 1 mossa
   *[other] { $count } mosse
})

new-rare = Seme e interpretazioni
new-seed = Seme del mescolamento
new-seed-any = A caso
new-rulings = Le nostre interpretazioni, dove le regole ufficiali tacciono
new-open-hands = A carte scoperte
new-deal = Dai le carte
players-alone = Se sono tutte persone, gioco io per tutti: niente sipario
players-name = Nome di { $who }
players-seed = Seme di questa partita: { $seed }
player-person = Una persona
player-beginner = Computer: principiante
player-rule-of-thumb = Computer: buon senso
player-strong = Computer: forte
player-expert = Computer: esperto
player-own = Una tua funzione
speed = Ritmo delle mosse automatiche
speed-slow = Lento
speed-steady = Normale
speed-fast = Veloce

unsaved-title = Vuoi prima salvare la partita?
unsaved-text = «Studi scartati» è pieno. Per tenerci questa partita perderebbe per sempre «{ $title }».
unsaved-put-aside = «{ $title }» ora è tra gli «Studi scartati», nella prima schermata.
unsaved-save = Salva e continua
unsaved-discard = Scartala

error-open = «{ $name }» non è stato aperto, e la partita sul tavolo è rimasta com’era.
error-seed = Un seme è un numero intero di 15 cifre al massimo, non «{ $seed }».
error-seat-count = Giocatori indicati: { $given }. I posti sono { $seats }.
error-computer = Il computer non è riuscito a muovere, quindi la partita è in pausa.
error-raised = Ha sollevato { $fault }.
error-unexpected = Qualcosa è andato storto nell’esploratore ({ $fault }). La tua partita è ancora qui, e puoi salvarla.
