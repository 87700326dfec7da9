# Model-written translation of ../en/ranch-rooms.ftl.

ranch-room-living_room = Sala de estar
ranch-room-bedroom = Quarto

ranch-repair-scattered_ornaments = Enfeites espalhados
ranch-repair-torn_curtain = Cortina rasgada
ranch-repair-shredded_armchair = Poltrona estraçalhada
ranch-repair-smashed_vase = Vaso quebrado
ranch-repair-smashed_glassware = Taças quebradas
ranch-repair-toppled_palm = Palmeira derrubada
ranch-repair-sooty_floor = Fuligem e pegadas
ranch-repair-snapped_lamp = Luminária quebrada
ranch-repair-slashed_portrait = Retrato arranhado

ranch-repair-jam_on_bed = Geleia na cama
ranch-repair-ransacked_wardrobe = Guarda-roupa revirado
ranch-repair-loose_drawers = Gavetas soltas
ranch-repair-messy_dressing_table = Penteadeira bagunçada
ranch-repair-lipstick_on_mirror = Batom no espelho
ranch-repair-crayon_mural = Obra-prima de giz de cera
ranch-repair-handprints_on_wall = Mãozinhas na parede
ranch-repair-scribbled_wall = Parede rabiscada
ranch-repair-dismantled_cot = Berço desmontado
ranch-repair-tipped_laundry = Cesto de roupa virado
ranch-repair-strewn_clothes = Roupas espalhadas
ranch-repair-spilled_talc = Talco derramado
ranch-repair-juice_puddle = Poça de suco
ranch-repair-spilled_cereal = Cereal derramado
ranch-repair-scattered_make_up = Maquiagem espalhada
ranch-repair-mushy_armchair = Papinha na poltrona
ranch-repair-chocolate_on_drawers = Chocolate na cômoda
