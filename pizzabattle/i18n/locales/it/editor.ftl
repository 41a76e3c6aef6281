## L’editor di posizioni e la verifica, in qualsiasi gioco

page-editor = Editor di posizioni
page-check = Si poteva fare?
editor-in-study = La posizione ora è nello studio, per il tuo codice e per gli altri widget.
editor-none = Questo gioco non ha un editor di posizioni. Puoi scriverle nel file di uno studio.
check-none = Questo gioco non ha una verifica rapida. Prova la mossa sul tavolo: un rifiuto indica la sua regola.
editor-defects = Così non si può ancora giocare
editor-oddities = È giusto così?
editor-assumed = Che cosa si suppone
editor-copy = Parti dalla partita com’è ora
editor-chapter = Aggiungi come capitolo
editor-analyse = Analizza
