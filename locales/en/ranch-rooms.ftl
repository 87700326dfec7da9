## Ranch Trouble: the rooms of levels 1 and 2, and what is wrong in them. A repair's name is at most 26 characters.

ranch-room-living_room = Living room
ranch-room-bedroom = Bedroom

ranch-repair-scattered_ornaments = Scattered ornaments
ranch-repair-torn_curtain = Torn curtain
ranch-repair-shredded_armchair = Shredded armchair
ranch-repair-smashed_vase = Smashed vase
ranch-repair-smashed_glassware = Smashed glassware
ranch-repair-toppled_palm = Toppled palm
ranch-repair-sooty_floor = Soot and paw prints
ranch-repair-snapped_lamp = Snapped lamp
ranch-repair-slashed_portrait = Slashed portrait

ranch-repair-jam_on_bed = Jam on the bed
ranch-repair-ransacked_wardrobe = Ransacked wardrobe
ranch-repair-loose_drawers = Loose drawers
ranch-repair-messy_dressing_table = Messy dressing table
ranch-repair-lipstick_on_mirror = Lipstick on the mirror
ranch-repair-crayon_mural = Crayon masterpiece
ranch-repair-handprints_on_wall = Handprints on the wall
ranch-repair-scribbled_wall = Scribbled wall
ranch-repair-dismantled_cot = Dismantled cot
ranch-repair-tipped_laundry = Tipped-out laundry
ranch-repair-strewn_clothes = Strewn clothes
ranch-repair-spilled_talc = Spilled talc
ranch-repair-juice_puddle = Puddle of juice
ranch-repair-spilled_cereal = Spilled cereal
ranch-repair-scattered_make_up = Scattered make-up
ranch-repair-mushy_armchair = Mush on the armchair
ranch-repair-chocolate_on_drawers = Chocolate on the drawers
