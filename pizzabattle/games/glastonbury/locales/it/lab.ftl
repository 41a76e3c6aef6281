# What the lab measures

glastonbury-measure-challenger_wins = Lo sfidante batte il rivale
glastonbury-measure-challenger_lead = Vantaggio dello sfidante
glastonbury-measure-first_wins = Vince chi inizia
glastonbury-measure-first_lead = Vantaggio di chi inizia
glastonbury-measure-ties = Pareggi
glastonbury-measure-turns = Durata in turni
glastonbury-measure-points = Punti per calderone
glastonbury-measure-cards = Carte per calderone
glastonbury-measure-own_colour = Carte del proprio colore
