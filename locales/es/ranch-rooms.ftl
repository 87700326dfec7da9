# Model-written translation of ../en/ranch-rooms.ftl.

ranch-room-living_room = Sala
ranch-room-bedroom = Dormitorio

ranch-repair-scattered_ornaments = Adornos desparramados
ranch-repair-torn_curtain = Cortina rasgada
ranch-repair-shredded_armchair = Sillón destrozado
ranch-repair-smashed_vase = Jarrón roto
ranch-repair-smashed_glassware = Copas rotas
ranch-repair-toppled_palm = Palmera volcada
ranch-repair-sooty_floor = Hollín y huellas
ranch-repair-snapped_lamp = Lámpara partida
ranch-repair-slashed_portrait = Retrato arañado

ranch-repair-jam_on_bed = Mermelada en la cama
ranch-repair-ransacked_wardrobe = Ropero revuelto
ranch-repair-loose_drawers = Cajones sueltos
ranch-repair-messy_dressing_table = Tocador hecho un lío
ranch-repair-lipstick_on_mirror = Labial en el espejo
ranch-repair-crayon_mural = Obra maestra de crayón
ranch-repair-handprints_on_wall = Manitos en la pared
ranch-repair-scribbled_wall = Pared garabateada
ranch-repair-dismantled_cot = Cuna desarmada
ranch-repair-tipped_laundry = Canasto de ropa volcado
ranch-repair-strewn_clothes = Ropa tirada
ranch-repair-spilled_talc = Talco derramado
ranch-repair-juice_puddle = Charco de jugo
ranch-repair-spilled_cereal = Cereal derramado
ranch-repair-scattered_make_up = Maquillaje desparramado
ranch-repair-mushy_armchair = Papilla en el sillón
ranch-repair-chocolate_on_drawers = Chocolate en la cómoda
