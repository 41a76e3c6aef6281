## Il regolamento, per qualsiasi gioco

page-rules = Regole
rulebook-none = Questo gioco non ha un regolamento.
rulebook-look-up = Vedi nel regolamento
rulebook-search = Cerca nelle regole
rulebook-search-hint = In italiano o in inglese
rulebook-parts = Parti del regolamento
rulebook-contents = Tutte le regole
rulebook-arguments = Risposte rapide
rulebook-arguments-title = Chi ha ragione?
rulebook-found = { $count ->
    [0] Nessun risultato. Prova un’altra parola, o scegli una regola dall’elenco.
    [1] 1 risposta
   *[other] { $count } risposte
}
rulebook-see = Regola ed esempio
rulebook-this-game = In questa partita vale un’altra scelta. { $text }
rulebook-ours = Una nostra interpretazione, dove le regole ufficiali tacciono o non sono chiare. Al tuo tavolo potete decidere altrimenti.
rulebook-stand-in = Carte sostitutive
rulebook-prev = Regola precedente: { $title }
rulebook-next = Regola successiva: { $title }
rulebook-example = Esempio · passo { $step } di { $steps }
rulebook-example-cards = L’esempio usa le nostre carte sostitutive, tutte scoperte, e le interpretazioni predefinite.
rulebook-refused = Non si può: { $move }
rulebook-back = Indietro
rulebook-on = Avanti
rulebook-try = Gioca da qui
rulebook-cited = { $all ->
    [yes] Nella tua partita ({ $count })
   *[no] Nella tua partita (le ultime { $shown } di { $count })
}
rulebook-calculator = Calcolatrice
rulebook-calculator-title = Calcola i punti
rulebook-calculator-note = Usa le carte e le interpretazioni della partita aperta.
rulebook-aid = Promemoria
aid-title = Una pagina da tenere nella scatola
aid-print = Stampa
aid-ours = † Scelta nostra, dove le regole ufficiali tacciono o non sono chiare.
