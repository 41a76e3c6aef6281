## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
pizzabattle-search-synonyms =
    difendere, difendo, difesa, difensore, respingere, respinge, respinto, bloccare, parare, proteggere, contrastare
    attaccare, attacco, attaccante, attaccano, colpire, sabotare
    ostile, indesiderato, ingrediente indesiderato, intruso, ingrediente nemico, sgradito, ingrediente cattivo
    eliminare, eliminazione, togliere, tolgo, tolto, rimuovere, rimosso, levare, liberarsi, libero, sbarazzarsi, pulire, scacciare
    rubare, rubo, furto, fregare
    rapire, rapimento, rapisco, sequestrare, catturare
    cercare, ricerca, cerco, rovistare, aprire il frigo, guardare nel frigo
    vedere, visto, guardare, sbirciare, mostrare, visibile, rivelare
    frugare, scavare, più a fondo
    frigo, frigorifero, mazzo, pila, tallone
    pescare, pesco, pescata, rifornire, reintegrare
    prendere, preso, tenere, tengo, tiene
    scegliere, scelgo, scelta, decidere
    mettere, messo, aggiungere, aggiunto, farcire, farcisco, farcisce, farcisci, condire, condisco, condisce, calare, posare, piazzare, guarnire
    farcitura, condimento
    sommare, somma, combinare, unire, insieme, cumulare
    infornare, forno, cuocere, cuocio, cottura, cotta, sfornare, cucinare
    spostare, muovere, muovo, mosso, avanzare, avanti, scorrere
    postazione, casella, posizione, spazio, stazione
    piano da lavoro, piano di lavoro, tabellone, plancia, bancone
    base, ricetta, elencato, previsto, richiesto, lista, elenco
    mancare, mancante, incompleta, non completa, non è completa, non finita, non è finita, non è pronta, assente
    completa, pronta, tutti gli ingredienti
    punti, punteggio, vale, valgono, valere
    costare, costa, penalità, perdere, perdo, perso, malus, negativo, sottrarre, punti toglie, toglie punti, in meno
    copia, doppione, duplicato, ripetuto, due uguali, ingredienti doppi
    extra, in più, bonus, aggiuntivo, ulteriore
    raddoppiare, raddoppio, doppio, moltiplicare, x2, per due
    stesso, identico, simile, medesimo, uguale
    pareggio, pari, parità, pareggiare, pari merito, patta, stessi punti, stesso punteggio, stesso valore, stessa forza
    vincere, vinco, vinto, vincitore, vittoria
    finire, fine, finisce, finiscono, finale, terminare, termina, concludere, ultimo
    giocare, gioca, giocano
    partita, partite, gioco
    iniziare, inizio, iniziale, cominciare, comincia, partenza, parte, partono, gioca per primo
    preparare, preparazione, setup, disporre, allestire, apparecchiare, sistemare
    distribuire, distribuiscono, ricevere, si danno, a testa
    rivale, avversario, nemico, altro giocatore
    giocatore, giocatori, persona
    due volte, più volte, quante volte, di nuovo, più di una volta, seconda volta, un’altra volta
    due, 2, entrambi, diversi, più di una
    tre, 3
    quattro, 4
    cinque, 5
    massimo, limite, max, tetto
    devo, deve, devi, dobbiamo, obbligato, obbligatorio, per forza, bisogna, costretto
    niente, nulla, nessuna, inutile
    passare, passo, saltare, non fare niente, non fare nulla, nessuna azione
    subito, immediatamente, adesso, stesso turno, appena
    anticipo, anticipato, prima del tempo
    vuoto, esaurito, esaurisce, svuota, senza carte
    mescolare, rimescolare, mischiare, rimischiare
    campionato, torneo, lega
    spareggio, bella, playoff
    riesce, riuscito, a segno, successo, subisce, subisco, non respinto
    bottino, premio, ricompensa, ottengo, guadagno
    forte, forza, potenza, valore di attacco, alto
    turno, giro, round
    fase, sequenza, passaggio
    quanti, quante, quanto
    cibo, funghi, olive, prosciutto, acciughe, salame, salamino, salsiccia, peperoni, wurstel, zucchine, melanzane, ananas

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
pizzabattle-search-set-up = inizio del gioco; chi inizia; mano iniziale; carte all’inizio; quante carte distribuire; preparare il tavolo; mazzo coperto; scoperto; quante pizze; quante ordinazioni; scopo del gioco; obiettivo
pizzabattle-search-turn-order = come giocare; turno; fasi del turno; ordine delle azioni; quante azioni; passare; pescare prima di spostare; usare subito una carta; giocare subito la carta rubata; giocare la carta pescata
pizzabattle-search-card-not-there = difendere con gli ingredienti sulla pizza; difendere con gli ingredienti già messi; usare la farcitura; riprendere un ingrediente; riprendere in mano; riusare; attaccare con la farcitura; scambiare o scartare carte
pizzabattle-search-topping = mettere ingredienti sulla pizza; farcire la pizza; quanti ingredienti mettere; mettere una copia; mettere lo stesso ingrediente; mettere due ingredienti
pizzabattle-search-unlisted-topping = mettere un ingrediente non previsto; ingrediente sbagliato; qualsiasi ingrediente; mettere cibo; sostituire; fuori ricetta; non nell’ordinazione
pizzabattle-search-search = cercare nel frigo; cercare in cima; cercare dal fondo; sopra o sotto; valore di ricerca; lente; quante carte vedere; il rivale vede le carte; segreto; frugare; trovare un ingrediente
pizzabattle-search-one-search = cercare due volte; quante ricerche; due ricerche; seconda ricerca; altra ricerca
pizzabattle-search-fridge-empty = frigo vuoto; il frigo finisce; finiscono le carte del frigo
pizzabattle-search-take-seen = devo prendere; prendere niente; prendere due carte; quante carte prendere; dopo la ricerca; dove va la carta usata per cercare; rimettere le altre; riordinare; cambiare l’ordine
pizzabattle-search-attack = attaccare; attaccare il rivale; quando attaccare; essere attaccato; attaccare al primo turno; chi attaccare
pizzabattle-search-one-attack = attaccare due volte; quanti attacchi; secondo attacco; attaccare con due carte; attaccare con più carte; sommare carte per attaccare
pizzabattle-search-no-target = attaccare chi ha finito; già finito; rivale senza pizza; attaccare una pizza infornata
pizzabattle-search-own-kind = difendere con lo stesso ingrediente; attaccare con lo stesso ingrediente; eliminare con lo stesso; stessa carta; stesso tipo; cibo contro cibo; attaccare con un ingrediente già sulla sua pizza; non posso attaccare
pizzabattle-search-must-exceed = difendere; difendere da un attacco; difendere con più carte; quante carte per difendere; sommare per difendere; difesa pari all’attacco; difesa uguale; basta; forza; pescare dopo la difesa; devo difendere; dove vanno i difensori
pizzabattle-search-spoils = l’attacco riesce; vincere un attacco; non difendere; rubare; scegliere la carta da rubare; rapire; prendere al rivale; mano del rivale; niente da rubare
pizzabattle-search-removal = eliminare; eliminare un ostile; eliminare dalla pizza; ostile
pizzabattle-search-one-target = eliminare due ostili; più ostili con una carta; tutti gli ostili; ostili insieme; forza che avanza
pizzabattle-search-worktop = dove parte la pizza; pizza nuova; prossima pizza; postazione; devo spostare la pizza; ferma; aspettare; quanti turni ha una pizza; di quanto si sposta; arriva al forno; forno con ingredienti mancanti
pizzabattle-search-early-bake = infornare; infornare in anticipo; infornare subito; infornare prima; quando infornare; non posso infornare; pizza completa; saltare le postazioni
pizzabattle-search-stack-all = ingredienti dopo il forno; carte dopo il forno; dove vanno gli ingredienti; dove finiscono; carte della pizza infornata; scarti; tornano in frigo; rimettere
pizzabattle-search-draw-limit = pescare; quante carte pescare; limite della mano; quante carte in mano; tenere in mano; da dove pescare; pescare sopra o sotto; devo pescare; mescolare; mano vuota; carte a fine turno
pizzabattle-search-score-listed = punti; punti di una pizza; contare i punti; calcolare i punti; punti di un ingrediente; quanto vale un ingrediente
pizzabattle-search-score-missing = manca un ingrediente; quanto costa un ingrediente mancante; punti di una pizza incompleta; punti negativi; sotto zero; pizza vuota
pizzabattle-search-score-hostile = quanto costa un ostile; quanto vale un ostile; punti di un ostile; ostile rimasto sulla pizza
pizzabattle-search-score-abundance = abbondanza; punti delle copie; punti extra; copia in più; ingrediente in più; seconda copia; doppia mozzarella
pizzabattle-search-score-double = raddoppiare i punti; pizza perfetta; quando raddoppia; punti della perfetta
pizzabattle-search-last-turn = fine della partita; quando finisce il gioco; chi vince; vincere la partita; pareggio; pareggio alla fine; ultima pizza; ultimo turno; ordinazioni finite; pizze finite; quanto dura
pizzabattle-search-fridge-busy = quanti giocatori; tre giocatori; quattro giocatori; in tre; in quattro; in cinque; squadre; compagno; da solo; solitario; altra coppia; contemporaneamente
pizzabattle-search-championship = campionato; quante partite; tre partite; più partite; spareggio; pari dopo tre partite; totale; classifica; partita successiva
