## Il regolamento, per qualsiasi gioco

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
rulebook-aid = Preparazione
aid-which = Carte e interpretazioni · { $cards }
aid-goal = Lo scopo.
aid-cards = Come si legge una carta
aid-speech = Da leggere ad alta voce: due minuti
aid-print = Stampa fronte-retro
aid-ours = † Scelta nostra, dove le regole ufficiali tacciono o non sono chiare.

## The search: the name of this language's Snowball stemmer, and the words that say nothing about a rule

search-stemmer = italian
search-idle-words =
    il lo la i gli le l un uno una di a da in con su per tra fra e ed o ma se che ne ci c si mi ti vi d
    del dello della dei degli delle dell al allo alla ai agli alle all dal dallo dalla dai dagli dalle dall
    nel nello nella nei negli nelle nell sul sullo sulla sui sugli sulle sull col
    io me tu te noi mio mia miei mie tuo tua tuoi tue questo questa questi queste quello quella quelli quelle
    sono sei siamo era essere sto sta stanno ho hai ha abbiamo hanno avere viene vengono fa fanno faccio fare
    posso puoi può possiamo possono potrei possibile permesso consentito lecito
    cosa cos come perché quale quali qual qualcosa qualcuno anche pure poi proprio davvero ogni
    succede significa vuol dire funziona funzionano regola regole
