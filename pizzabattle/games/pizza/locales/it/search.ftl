## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
pizzabattle-search-synonyms =
    difendere, difendo, difesa, difensore, respingere, respinge, respinto, bloccare, parare, proteggere, contrastare, fermare, fermo un attacco, annullare, evitare, impedire, difeso, paro
    attaccare, attacco, attaccante, attaccano, colpire, sabotare, rovinare, rovino, danneggiare, disturbare, ostacolare, infastidire
    ostile, indesiderato, ingrediente indesiderato, intruso, ingrediente nemico, sgradito, ingrediente cattivo, carta nemica, carta avversaria, estraneo, infiltrato, invasore
    eliminare, eliminazione, togliere, tolgo, tolto, rimuovere, rimosso, levare, liberarsi, libero, sbarazzarsi, pulire, scacciare, mandare via, mando via, buttare, cacciare, disfarsi, distruggere
    rubare, rubo, furto, fregare
    rapire, rapimento, rapisco, sequestrare, catturare
    cercare, ricerca, cerco, rovistare, aprire il frigo, guardare nel frigo
    vedere, visto, guardare, sbirciare, mostrare, visibile, rivelare, nascosto, segreto
    frugare, scavare, più a fondo
    frigo, frigorifero, mazzo, pila, tallone
    pescare, pesco, pescata, rifornire, reintegrare, nuove carte, riempire la mano
    prendere, preso, tenere, tengo, tiene
    scegliere, scelgo, scelta, decidere
    mettere, messo, aggiungere, aggiunto, farcire, farcisco, farcisce, farcisci, condire, condisco, condisce, calare, posare, piazzare, guarnire
    farcitura, condimento
    sommare, somma, combinare, unire, insieme, cumulare
    infornare, forno, cuocere, cuocio, cottura, cotta, sfornare, cucinare, cotte, servire, consegnare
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
    iniziare, inizio, iniziale, cominciare, comincia, partenza, parte, partono, gioca per primo, tocca per primo, va per primo, primo di mano, primo giocatore, apertura
    preparare, preparazione, setup, disporre, allestire, apparecchiare, sistemare
    distribuire, distribuiscono, ricevere, si danno, a testa
    rivale, avversario, nemico, altro giocatore, l’altro, avversaria
    giocatore, giocatori, persona
    due volte, più volte, quante volte, di nuovo, più di una volta, seconda volta, un’altra volta, riprovare, rifare, rifarlo, ripetere, ritentare, ancora una volta, a turno, per turno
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
    vuoto, esaurito, esaurisce, svuota, senza carte, non ci sono più carte, niente carte, finite le carte, resta senza
    mescolare, rimescolare, mischiare, rimischiare
    campionato, torneo, lega
    spareggio, bella, playoff
    riesce, riuscito, a segno, successo, subisce, subisco, non respinto
    bottino, premio, ricompensa, ottengo, guadagno
    forte, forza, potenza, valore di attacco, alto
    turno, giro, round
    fase, sequenza, passaggio
    quanti, quante, quanto
    cibo, funghi, olive, prosciutto, acciughe, salame, salamino, salsiccia, peperoni, wurstel, zucchine, melanzane, ananas, patatine, peperoncino, tonno, cipolla, carciofi
    ordinazione, comanda, ordine della pizza, carta pizza
    superare, battere, batte, sconfiggere, maggiore, superiore
    6, sei ingredienti, sei carte, sette, 7, otto, 8
    zero, 0
    tornare, rimettere, rimetto, scartare, riporre
    fino, finché

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
pizzabattle-search-set-up = inizio del gioco; chi inizia; mano iniziale; carte all’inizio; quante carte distribuire; preparare il tavolo; mazzo coperto; scoperto; quante pizze; quante ordinazioni; scopo del gioco; obiettivo; con quante carte si inizia; prima mano; più giovane; cosa serve per giocare; che pizze usare; prima ordinazione
pizzabattle-search-turn-order = come giocare; turno; fasi del turno; ordine delle azioni; quante azioni; passare; pescare prima di spostare; usare subito una carta; giocare subito la carta rubata; giocare la carta pescata; farcire dopo aver attaccato; attaccare dopo aver cercato; cercare dopo aver attaccato; cercare e attaccare nel turno; attaccare e farcire nel turno; azioni dopo aver spostato; ordine libero; cosa viene prima; finire il turno; carta appena pescata
pizzabattle-search-card-not-there = difendere con gli ingredienti sulla pizza; difendere con gli ingredienti già messi; usare la farcitura; riprendere un ingrediente; riprendere in mano; riusare; attaccare con la farcitura; scambiare o scartare carte; le carte sulla pizza difendono; la farcitura vale per difendere; la farcitura combatte; solo dalla mano; cambiare idea; spostare un ingrediente; togliere un mio ingrediente; dare una carta
pizzabattle-search-topping = mettere ingredienti sulla pizza; farcire la pizza; quanti ingredienti mettere; mettere una copia; mettere lo stesso ingrediente; mettere due ingredienti; un solo ingrediente a turno; limite di ingredienti; massimo di carte sulla pizza; farcire più volte; mettere tutto insieme; devo farcire
pizzabattle-search-unlisted-topping = mettere un ingrediente non previsto; ingrediente sbagliato; qualsiasi ingrediente; mettere cibo; sostituire; fuori ricetta; non nell’ordinazione; non c’è sull’ordinazione; mettere lo stesso anche se non c’è; non c’entra; non serve alla pizza; mettere comunque; a piacere
pizzabattle-search-search = cercare nel frigo; cercare in cima; cercare dal fondo; sopra o sotto; valore di ricerca; lente; quante carte vedere; il rivale vede le carte; segreto; frugare; trovare un ingrediente; profondità; vedere più carte; altra carta per vedere di più; tutti e due i lati; quale lato; cercare costa una carta; con che carta cercare; numero blu; vedere il frigo
pizzabattle-search-one-search = cercare due volte; quante ricerche; due ricerche; seconda ricerca; altra ricerca; già cercato; cercare una volta sola; massimo di ricerche
pizzabattle-search-fridge-empty = frigo vuoto; il frigo finisce; finiscono le carte del frigo; pescare dal frigo vuoto; cercare nel frigo vuoto; poche carte nel frigo
pizzabattle-search-take-seen = devo prendere; prendere niente; prendere due carte; quante carte prendere; dopo la ricerca; dove va la carta usata per cercare; rimettere le altre; riordinare; cambiare l’ordine; carte non prese; le altre carte viste; non trovo; perdo la carta giocata per cercare; prendere la carta in cima
pizzabattle-search-attack = attaccare; attaccare il rivale; quando attaccare; essere attaccato; attaccare al primo turno; chi attaccare; attaccare la sua pizza; a cosa serve attaccare; qualsiasi carta attacca; numero rosso; spada; devo attaccare
pizzabattle-search-one-attack = attaccare due volte; quanti attacchi; secondo attacco; attaccare con due carte; attaccare con più carte; sommare carte per attaccare; già attaccato; attaccare di nuovo dopo la difesa; respinto, di nuovo; attaccare una volta sola; massimo di attacchi
pizzabattle-search-no-target = attaccare chi ha finito; già finito; rivale senza pizza; attaccare una pizza infornata; il rivale ha finito; non ha più pizze; al sicuro dagli attacchi
pizzabattle-search-own-kind = difendere con lo stesso ingrediente; attaccare con lo stesso ingrediente; eliminare con lo stesso; stessa carta; stesso tipo; cibo contro cibo; attaccare con un ingrediente già sulla sua pizza; non posso attaccare; pomodoro attacca pomodoro; mozzarella attacca mozzarella; attaccare col pomodoro; attaccare con la mozzarella; attaccare con cibo; cibo sulla sua pizza; eliminare cibo con cibo; cibo difende cibo
pizzabattle-search-must-exceed = difendere; difendere da un attacco; difendere con più carte; quante carte per difendere; sommare per difendere; difesa pari all’attacco; difesa uguale; basta; forza; pescare dopo la difesa; devo difendere; dove vanno i difensori; superare; superare un attacco; superare una carta; superare un 2; superare un 3; 2 contro 2; 3 contro 3; 2 e 1 contro 3; quanto serve per difendere; carte piccole; carte deboli; perdo le carte della difesa; attacco fallito; dopo la difesa
pizzabattle-search-spoils = l’attacco riesce; vincere un attacco; non difendere; rubare; scegliere la carta da rubare; rapire; prendere al rivale; mano del rivale; niente da rubare; non si è difeso; senza difesa; non ho carte per difendere; lasciar passare l’attacco; vedere la carta rubata; rubare o rapire; prendere dalla sua pizza; rivale senza carte; l’attaccante resta
pizzabattle-search-removal = eliminare; eliminare un ostile; eliminare dalla pizza; ostile; ostile sulla mia pizza; che fare con un ostile; quando eliminare; eliminare più tardi; costo per eliminare; dove va l’ostile eliminato
pizzabattle-search-one-target = eliminare due ostili; più ostili con una carta; tutti gli ostili; ostili insieme; forza che avanza; eliminarli insieme; tre ostili
pizzabattle-search-worktop = dove parte la pizza; pizza nuova; prossima pizza; postazione; devo spostare la pizza; ferma; aspettare; quanti turni ha una pizza; di quanto si sposta; arriva al forno; forno con ingredienti mancanti; sei ingredienti; ricetta lunga; pizza grande; dopo la postazione 1; tempo scaduto; troppo tardi; rallentare; lasciarla dov’è; indietro; spostare di più postazioni; prendere la prossima ordinazione; nuova ordinazione dopo il forno; numeri del piano da lavoro
pizzabattle-search-early-bake = infornare; infornare in anticipo; infornare subito; infornare prima; quando infornare; non posso infornare; pizza completa; saltare le postazioni; aspettare la postazione 1 per infornare; devo arrivare alla postazione 1 per infornare; infornare da qualsiasi postazione; infornare senza aspettare; devo infornare se è completa; già completa
pizzabattle-search-stack-all = ingredienti dopo il forno; carte dopo il forno; dove vanno gli ingredienti; dove finiscono; carte della pizza infornata; scarti; tornano in frigo; rimettere; ordine delle carte infornate; ostili dopo il forno; ingredienti usati; tenere la farcitura dopo il forno
pizzabattle-search-draw-limit = pescare; quante carte pescare; limite della mano; quante carte in mano; tenere in mano; da dove pescare; pescare sopra o sotto; devo pescare; mescolare; mano vuota; carte a fine turno; sei carte; sei carte in mano; cinque carte in mano; più di cinque carte; mano piena; quando pescare; non pescare; pescare meno; pescare tre; pescare la carta in cima
pizzabattle-search-score-listed = punti; punti di una pizza; contare i punti; calcolare i punti; punti di un ingrediente; quanto vale un ingrediente; quanto dà una pizza; sommare i punti; come si fanno i punti
pizzabattle-search-score-missing = manca un ingrediente; quanto costa un ingrediente mancante; punti di una pizza incompleta; punti negativi; sotto zero; pizza vuota; meno di zero; senza un ingrediente; dimenticato un ingrediente; punti se inforno incompleta
pizzabattle-search-score-hostile = quanto costa un ostile; quanto vale un ostile; punti di un ostile; ostile rimasto sulla pizza; punti con un ostile in forno; più ostili costano; l’ostile rovina la perfetta
pizzabattle-search-score-abundance = abbondanza; punti delle copie; punti extra; copia in più; ingrediente in più; seconda copia; doppia mozzarella; punti del secondo cibo; punti di due cibo; più ingredienti del necessario; farcitura extra; perché mettere copie; pomodoro in più
pizzabattle-search-score-double = raddoppiare i punti; pizza perfetta; quando raddoppia; punti della perfetta; quando è perfetta; punteggio massimo; bonus della perfetta
pizzabattle-search-last-turn = fine della partita; quando finisce il gioco; chi vince; vincere la partita; pareggio; pareggio alla fine; ultima pizza; ultimo turno; ordinazioni finite; pizze finite; quanto dura; ultima ordinazione; il rivale gioca ancora; un altro turno; non ci sono più ordinazioni; pizza rimasta alla fine; finire per primo; decidere il vincitore; carte in mano alla fine
pizzabattle-search-fridge-busy = quanti giocatori; tre giocatori; quattro giocatori; in tre; in quattro; in cinque; squadre; compagno; da solo; solitario; altra coppia; contemporaneamente; più giocatori; più di due giocatori; dispari; attaccare l’altra coppia; aspettare il frigo; a coppie
pizzabattle-search-championship = campionato; quante partite; tre partite; più partite; spareggio; pari dopo tre partite; totale; classifica; partita successiva; seconda partita; terza partita; sommare le partite; rivincita
