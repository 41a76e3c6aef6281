## Glastonbury: the goals that a lesson can set, and why one was missed

glastonbury-goal-take = Prendi una carta
glastonbury-goal-face = Avere una carta davanti al prossimo turno
glastonbury-goal-score = Porta il calderone a un punteggio
glastonbury-goal-lead = Vai in vantaggio di alcuni punti
glastonbury-goal-win = Vinci la partita
glastonbury-missed-take = Non hai preso { $card }.
glastonbury-missed-face = Il tuo prossimo passo finisce dove non ci sono carte da prendere.
glastonbury-missed-score = Il tuo calderone vale { $score }, e l’obiettivo era { $goal }.
glastonbury-missed-lead = Il tuo vantaggio è { $score }, e l’obiettivo era { $goal }.
glastonbury-missed-win = Non hai chiuso in testa: { $score } a { $best }.

## The parts of the table

glastonbury-part-field = Il campo
glastonbury-part-line = La fila da cui prendere
glastonbury-part-corners = Gli angoli
glastonbury-part-cauldron = Il tuo calderone
glastonbury-part-rival-cauldron = I calderoni degli altri
glastonbury-part-decision = La decisione
glastonbury-part-turn = Le fasi del turno
glastonbury-part-deck = Il mazzo
glastonbury-part-next-walk = Dove finisce il prossimo cammino
glastonbury-part-spells = Gli incantesimi da parte
glastonbury-part-detour = Lanciare una deviazione
glastonbury-part-summon = Lanciare un richiamo
glastonbury-part-vanish = Lanciare una sparizione
glastonbury-part-peek = Lanciare una sbirciata
glastonbury-part-inspector = L’interno del calderone
glastonbury-part-sets = Le serie
glastonbury-part-sum = I punti delle serie
glastonbury-part-recipes = Le ricette
glastonbury-part-out-there = Ciò che è ancora in giro
glastonbury-part-cell = Casella { $cell }
glastonbury-part-place = Posto { $place } del percorso
