## PizzaBattle: la lettura degli appunti. Le etichette sono spiegate in `spec/spoken.py`.

pizza-notes-words =
    add: aggiungo, aggiunto, farcisco, farcito, condisco, calo, che non prevede questo ingrediente
    add stack (bake): metto, mettile, messo, poso
    add (attack) (remove): sulla pizza, su una pizza
    add (attack) (remove) mine: sulla mia pizza
    add (attack) (remove) theirs: sulla sua pizza
    (add) (search) (dig) (attack) (defend) (remove): gioco, gioca, giocato, uso, usa, usato
    search (dig): cerco, ricerca
    search dig: guardo
    search (dig) (take) top: dalla cima, dall'alto, da sopra
    (add) (search) (dig) (take) (stack) top: cima, sopra, alto
    search (dig) (take) (draw) bottom: fondo, sotto, basso
    (search) (dig) (take) (draw) (stack) fridge: frigo, frigorifero
    dig: frugo, scavo, più a fondo
    take: prendo, preso, scelgo, scelto, tengo
    (take) last: ultima, ultimo
    (take): che serve alla tua pizza
    attack: attacco, colpisco, lancio
    (attack) (defend) (concede): l'attacco, suo attacco, mio attacco
    defend: difendo, difendermi, difendersi, difeso, respingo, respinto, paro, blocco
    defend remove: batto
    concede: subisco, subito l'attacco, cedo, concedo, arrendo, arreso, accetto, incasso
    kidnap: rapisco, rapimento, sequestro
    steal: rubo, furto
    remove: elimino, tolgo, toglie, tolto, rimuovo, rimosso, levo
    remove (stack): via
    (remove): ostile, ostili
    advance: avanzo, avanti
    advance (bake): sposto, muovo, mosso
    (advance) (bake): fai, faccio, fa, va, vado
    advance station: postazione, stazione
    (advance): una postazione, un passo
    bake: inforno, inforna prima, forno, cuocio, cuoce
    (bake): subito, in anticipo, punti, punto
    stack: impilo, rimetto, rimesso, ripongo, riponi, riposto
    (stack): ordine
    draw: pesco
    (draw): concluso
    idle: nuova, nuove, pizza, mano, caso
pizza-notes-names =
    cotto: prosciutto cotto
    patatine: patate, patatine fritte

pizza-notes-attacker = L’attaccante è { $card }. Scrivi dopo «con» le carte che lo respingono.
pizza-notes-number = { $verb ->
    [bake] I punti di questa pizza sono { $right }, segno a parte.
   *[advance] Questa pizza avanza alla postazione { $right }.
} Controlla che non manchi una mossa, oppure togli il numero.
pizza-notes-other-end = Questa ricerca parte { pizza-end }, e le carte si contano da lì.
pizza-notes-which-place = { $count ->
    [0] Non è una delle carte che conosci in questa ricerca.
   *[other] Questa ricerca mostra quella carta { $count } volte.
} Indica il suo posto, come in «take N».
pizza-notes-which-count = Il «2» può contare la prima carta o tutte e due. Scrivi «pesca N =» e poi ogni carta.
