## Glastonbury: trascrivere una partita vera

glastonbury-record-example =
    move
    take c2 = rospo 3
    end
glastonbury-record-players = Giocatori
glastonbury-record-first = Chi ha cominciato
glastonbury-record-seat = { $seat ->
    [0] Io
    [1] Chi viene dopo di me
    [2] Il secondo dopo di me
   *[other] Il terzo dopo di me
}
glastonbury-record-colours = I colori: il tuo, poi gli altri in ordine di gioco
glastonbury-record-corners = Gli angoli di partenza, prima il tuo
glastonbury-record-field = Il campo, riga per riga, con il tuo angolo in a1
glastonbury-record-recipes = Le tue ricette, se le avete usate
glastonbury-record-move = { $verb ->
    [move] cammina
    [take] { $cell }: { $card }
    [summon] richiama { $cell }: { $card }
    [detour] lancia una deviazione
    [vanish] lancia una sparizione
    [peek] lancia una sbirciata
   *[end] finisce il turno
}
glastonbury-record-ask-card = quale carta è uscita dal mazzo in { $cell }?
glastonbury-record-ask-recipe = la partita è finita. Quale ricetta ha mostrato { $who }?
glastonbury-record-unsaid = Dal mazzo è uscita una carta. Scrivila, come in “= { $example }”.
glastonbury-record-none-left = Nel mazzo non può esserci { $card }: ne hai già visto ogni copia.
glastonbury-record-recipes-shown = La fine ha mostrato le ricette degli altri. Dopo “=”, scrivile tutte e { $count } in ordine di gioco, ognuna una volta e nessuna delle tue.
