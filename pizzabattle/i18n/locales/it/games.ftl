## Le proprie partite

games-title = Sto migliorando?
games-trend = { $case ->
    [early] { $count ->
        [one] Nella tua prima partita la precisione è stata { $now }.
       *[other] In { $count } partite la tua precisione è { $now }.
    } Dopo sei partite, qui vedrai se sale o scende.
    [up] Sì. Nelle ultime { $count } partite la tua precisione è salita a { $now }, da { $before }.
    [down] Non di recente. Nelle ultime { $count } partite la tua precisione è scesa a { $now }, da { $before }.
   *[steady] Non si vede ancora un cambiamento netto. Nelle ultime { $count } partite la tua precisione è { $now }, e prima era { $before }.
}
games-no-accuracy = { $counted ->
    [yes] La tua precisione comparirà qui dopo la revisione di una partita.
   *[no] Finisci una nuova partita contro il computer senza aiuti, e qui comparirà la tua precisione.
}
games-habit = Su che cosa lavorare: { $habit }.
games-share = Pesa per { $share } sul costo dei tuoi ultimi errori.
games-lesson = La lezione
games-puzzles = I suoi problemi
games-chart = Precisione, partita per partita
games-ago = { $count ->
    [one] La partita prima
   *[other] { $count } partite fa
}
games-latest = L’ultima
games-record = Il tuo bilancio contro ogni livello
games-level = Computer
games-won = Vinte
games-tied = Pari
games-lost = Perse
games-list = { $count ->
    [one] La tua partita
   *[other] Le tue { $count } partite
}
games-score = { $own } a { $other }
games-uncounted = { $helped ->
    [yes] Con aiuti: non conta
   *[no] Non giocata qui dall’inizio: non conta
}
games-more = Partite precedenti
games-rule = Ogni distribuzione conta una volta sola. Sono aiuti i suggerimenti, la barra della vittoria, le mosse ritirate, gli aiuti per la memoria, uno sguardo alle carte coperte, un cambio di giocatori e la pagina di analisi.
games-reviewed = Rivedi: precisione { $accuracy }

## Fai di meglio

challenge-title = Fai di meglio
challenge-make = Sfida qualcuno
challenge-from-deal = Dall’inizio
challenge-from-position = Dopo la mossa { $number }
challenge-result = { $case ->
    [tied] un pareggio
   *[other] { $case ->
        [won] una vittoria
       *[lost] una sconfitta
    } per { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
}
challenge-offer = Chi apre la sfida ha il tuo posto, le stesse carte e lo stesso computer. Il risultato da battere è { $result }.
challenge-secrets = Le carte partono coperte. Se chi gioca le guarda o chiede un suggerimento, il suo risultato lo dice.
challenge-friend = Chi ti sfida
challenge-invitation = { $name } ha giocato queste stesse carte dal tuo posto, contro il computer ({ $levels }). È finita con { $result }. Sai fare di meglio?
challenge-accept = Gioca
challenge-compare = Confronta i risultati
challenge-verdict = { $case ->
    [same] Avete ottenuto lo stesso risultato.
    [apart] I giocatori sono stati cambiati, quindi i due risultati non si possono confrontare.
   *[other] Hai fatto { $case ->
        [better] meglio
       *[worse] peggio
    } di { $points ->
        [one] 1 punto.
       *[other] { $points } punti.
    }
}
challenge-score = Punteggio
challenge-margin = Scarto
challenge-help = Con aiuti
challenge-helped = { $helped ->
    [yes] Sì
   *[no] No
}
challenge-reply = Manda il mio risultato
