## Keeping the study in the browser, and a lost connection

kept-continue = Riprendi { $title }, alla mossa { $moves }
kept-refused = Lo studio conservato in questa scheda non si può aprire
kept-damaged = Ciò che il browser ha conservato è danneggiato.
kept-download = Scaricalo così com’è
kept-failed = Questo browser non conserva lo studio: ricaricando la pagina andrebbe perso. Usa Salva.
lost-page = La connessione è caduta. Il tuo studio è conservato, e la pagina tornerà da sola.
lost-kernel = Il kernel non risponde. Forse è occupato con una cella, o si è fermato.
