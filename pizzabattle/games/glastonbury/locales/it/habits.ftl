glastonbury-habit-ending = Le ultime carte
glastonbury-habit-spells = Gli incantesimi
glastonbury-habit-take = Quale carta prendere
