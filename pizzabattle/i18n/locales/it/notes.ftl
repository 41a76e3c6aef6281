## La lettura degli appunti. Gli elenchi di parole si riscrivono per ogni lingua, con le stesse etichette.

notes-speakers =
    me: io, tu, ho, hai
    rival: lui, lei, rivale, avversario, avversaria, avv
    article: il, la, l
notes-numbering =
    number: mossa, turno
notes-keys =
    title: titolo
    cards: carte, set di carte
    rules: regole, interpretazioni
notes-words =
    idle: il, lo, la, l, i, gli, le, e, ed, poi, anche, più, mio, mia, miei, mie, suo, sua, suoi, sue, tuo, tua
    idle: di, d, del, dello, della, dell, dei, degli, delle
    idle link: da, dal, dallo, dalla, dall, dai, dalle
    idle link: ad, al, allo, alla, all, in, nel, nello, nella, nell, su, sul, sullo, sulla, sull, per
    idle: mi, ti, si, ne, ho, hai, ha, sono, ancora, di nuovo, ora, solo, altro, altra, altre, quest, questa
    idle: numero, rivale, avversario, ci, me, posso, può, riesco, riesce, devo, deve, viene, quindi, infine, questo
    article: un, una
    card: carta, carte
    with: con, col, coi, colla, usando
    no: non, niente, nulla, nessuna, nessuno, senza
    shown: vedo, vede, visto, vista, viste, trovo, trovato, esce, escono, uscito, uscita, usciti, uscite
    shown: c'era, c'erano
    0: zero
    1: uno
    2: due, un paio di
    3: tre
    4: quattro
    5: cinque
    1 place: prima, primo
    2 place: seconda, secondo
    3 place: terza, terzo
    4 place: quarta, quarto
    5 place: quinta, quinto
    6 place: sesta, sesto

notes-unknown-word = «{ $word }» non è una carta, né una parola nota agli appunti. Scrivi le osservazioni dopo «#».
notes-stray = «{ $word }» non c’entra con questa mossa. Scrivi le osservazioni dopo «#».
notes-no-move = Qui non c’è una mossa. Le mosse sono: { $verbs }. Scrivi le osservazioni dopo «#», e un titolo dopo «titolo:».
notes-two-moves = { $words } non fanno una mossa sola. Scrivi ogni mossa su una riga, o separale con «;».
notes-which-move = Può essere più di una mossa: { $verbs }. Comincia con quella che intendi.
notes-which-card = «{ $name }» può indicare più di una carta: { $cards }.
notes-number-or-count = «{ $number }» può numerare la riga o contare le carte. Metti prima il verbo, o un punto dopo il numero.
notes-not-of-deal = La riga «{ $line }» non fa parte della distribuzione. Le sue righe cominciano con: { $keys }.
notes-not-exact = In «{ $line }», ciò che segue «=» deve essere JSON.
notes-other-seat = La riga attribuisce questa mossa a { $said }, ma tocca a { $mover }. Controlla chi ha cominciato, e che non manchi una mossa.
