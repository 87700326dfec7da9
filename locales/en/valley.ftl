## Materials

valley-item-stone = Stone
valley-item-stone-about = Hones a blade and tips a pick. The only crop that never failed me.
valley-item-copper_ore = Copper Ore
valley-item-copper_ore-about = For better picks, rods and rivets. It spares your grandmother's kettle.
valley-item-iron_ore = Iron Ore
valley-item-iron_ore-about = Makes a pick, a sword or a coat of mail. The doctor said I needed more of it.
valley-item-silver_ore = Silver Ore
valley-item-silver_ore-about = For fine gear, and for tempering weapons. I keep mine on my head.
valley-item-moonstone = Moonstone
valley-item-moonstone-about = The finest pick, blade and cloak all need it. The moon has not asked for it back.
valley-item-wood = Wood
valley-item-wood-about = For picks, rods and bows. This, at least, does grow on trees.
valley-item-hardwood = Hardwood
valley-item-hardwood-about = The best tools get their handles from it. Old and unbending: we get along.
valley-item-fibre = Fibre
valley-item-fibre-about = For lines, nets and padding. Half the farm is held up with it, my trousers included.
valley-item-hide = Hide
valley-item-hide-about = For coats, mail and sword grips. The last owner was rather attached to it.
valley-item-feather = Feather
valley-item-feather-about = For bows, capes and quilting. The goose will remember your face.
valley-item-pearl = Pearl
valley-item-pearl-about = Goes into fine tackle and blesses a cape. Keep it away from the pig.
valley-item-honeycomb = Honeycomb
valley-item-honeycomb-about = Sweetens cakes and pies. The bees call it theft; I call it rent.

## Fish

valley-item-minnow = Minnow
valley-item-minnow-about = A few will start a stew. It gets bigger each time you tell it.
valley-item-carp = Carp
valley-item-carp-about = The making of a fish stew. Complains less than its name suggests.
valley-item-catfish = Catfish
valley-item-catfish-about = Goes into Harvest Pie. Fine whiskers, but it never caught a mouse.
valley-item-golden_koi = Golden Koi
valley-item-golden_koi-about = With some acorns, the shop swaps it for a Seed Packet. Do not fry it.

## Crops

valley-item-carrot = Carrot
valley-item-carrot-about = Good for soup. Good for the eyes too, if I could find my glasses.
valley-item-turnip = Turnip
valley-item-turnip-about = The secret of my carrot soup. Why anyone steals them is another.
valley-item-squash = Squash
valley-item-squash-about = Fills a Harvest Pie. The name is not an instruction.

## Food

valley-item-bread = Bread
valley-item-bread-about = A snack that heals a little. Eat the crusts: I shall know.
valley-item-carrot_soup = Carrot Soup
valley-item-carrot_soup-about = A warm meal that mends you. Slurp away, nobody is listening.
valley-item-fish_stew = Fish Stew
valley-item-fish_stew-about = The hardier you are, the more it heals. If it looks at you, stir.
valley-item-honey_cake = Honey Cake
valley-item-honey_cake-about = A snack that restores a good slice of your health. So it counts as medicine.
valley-item-harvest_pie = Harvest Pie
valley-item-harvest_pie-about = Heals you completely, and fills you for a while. Yes, that is catfish.
valley-item-everlasting_jam = Everlasting Jam
valley-item-everlasting_jam-about = A spoonful heals plenty. There is a date on the lid, but it will see us both out.

## Tools

valley-item-wooden_pick = Wooden Pick
valley-item-wooden_pick-about = Gets you into the mine, and soon wears out. The rocks find it funny.
valley-item-copper_pick = Copper Pick
valley-item-copper_pick-about = Digs deep enough for iron, and lasts a bit longer. Lift with your knees.
valley-item-iron_pick = Iron Pick
valley-item-iron_pick-about = Takes you to the bottom of the mine. Do stop when you get there.
valley-item-moon_pick = Moon Pick
valley-item-moon_pick-about = Digs anywhere in the mine and never wears out. Do not lend it to the neighbour.
valley-item-cane_rod = Cane Rod
valley-item-cane_rod-about = Catches minnows and carp until it snaps. The beans want it back afterwards.
valley-item-copper_rod = Copper Rod
valley-item-copper_rod-about = Reaches the catfish and the pearls. Come indoors if it thunders.
valley-item-pearl_rod = Pearl Rod
valley-item-pearl_rod-about = Never breaks, and tempts the Golden Koi. You will need new excuses.
valley-item-garden_net = Garden Net
valley-item-garden_net-about = Gets you further into the allotments. Mostly holes, but I paid for all of it.
valley-item-silk_net = Silk Net
valley-item-silk_net-about = Lasts longer, and opens the farthest allotments. Posher than my pyjamas.
valley-item-golden_net = Golden Net
valley-item-golden_net-about = It never tears. The butterflies queue up for it.

## Weapons

valley-item-wooden_sword = Wooden Sword
valley-item-wooden_sword-about = Good for the edge of the woods, until it breaks. It had a quiet life as a fence.
valley-item-hunting_bow = Hunting Bow
valley-item-hunting_bow-about = Widens your circle on the farm, and wears with use. Aim away from the hens.
valley-item-iron_sword = Iron Sword
valley-item-iron_sword-about = Never breaks, and you strike harder on the farm too. Not for buttering toast.
valley-item-silver_halberd = Silver Halberd
valley-item-silver_halberd-about = Harder strikes and a wider circle on the farm. Mind the door frames.
valley-item-moon_blade = Moon Blade
valley-item-moon_blade-about = The Valley's keenest blade, and the weeds feel it too. I read by it at night.
valley-item-sun_sickle = Sun Sickle
valley-item-sun_sickle-about = Warm to hold, and crops hurry when they see it. So would I.
valley-item-storm_fork = Storm Fork
valley-item-storm_fork-about = The finest weapon in the Valley. Do not lean on it in the rain.

## Armour

valley-item-straw_vest = Straw Vest
valley-item-straw_vest-about = Softens blows a little, and draws coins from further off. Avoid the goat.
valley-item-hide_coat = Hide Coat
valley-item-hide_coat-about = Turns a bite, and gathers coins from further still. It is all in the pockets.
valley-item-iron_mail = Iron Mail
valley-item-iron_mail-about = Stout armour that puts weight behind your stomp. The only mail with no bills in it.
valley-item-beekeepers_suit = Beekeeper's Suit
valley-item-beekeepers_suit-about = Nothing stings through it, and pests pay up to be rid of you.
valley-item-silver_plate = Silver Plate
valley-item-silver_plate-about = The stoutest armour that there is. I have shaved in it.

## Capes

valley-item-sack_cape = Sack Cape
valley-item-sack_cape-about = A little more health, and coins worth a little more. The potatoes never complained.
valley-item-feather_cape = Feather Cape
valley-item-feather_cape-about = More health, and more breath for the farm. It does not fly: ask my hip.
valley-item-festival_cape = Festival Cape
valley-item-festival_cape-about = More health and richer coins, paid for in lanterns. I danced in one, once.
valley-item-moon_cloak = Moon Cloak
valley-item-moon_cloak-about = Heaps of health, more breath and richer coins. The moths think the world of it.
valley-item-scarecrow_mantle = Scarecrow's Mantle
valley-item-scarecrow_mantle-about = He was outstanding in his field, and now so are you.
valley-item-rainbow_cloak = Rainbow Cloak
valley-item-rainbow_cloak-about = There is gold at the end of it, and you are at the end of it.

## Chests

valley-item-garden_box = Garden Box
valley-item-garden_box-about = Acorns, bread and some fibre. So that is where I left my lunch.
valley-item-miners_chest = Miner's Chest
valley-item-miners_chest-about = Acorns, iron, silver and a title to go with them. Wipe it before it comes indoors.
valley-item-sunken_chest = Sunken Chest
valley-item-sunken_chest-about = Acorns, pearls and an angler's title. Do not open it on the good rug.
valley-item-village_hamper = Village Hamper
valley-item-village_hamper-about = A pie and some treasures, with everybody's thanks. They will want the basket back.
valley-item-grandpas_tin = Grandpa's Tin
valley-item-grandpas_tin-about = Acorns and bread, fresh every day. Never you mind who fills it.
valley-item-seed_packet = Seed Packet
valley-item-seed_packet-about = Holds a Rare Seed for the seed bank. Do not sneeze.

## Festival

valley-item-paper_lantern = Paper Lantern
valley-item-paper_lantern-about = Buys cake and a cape at the Lantern Festival. My money always did burn quickly.

## Creatures

valley-mob-grumpy_snail = Grumpy Snail
valley-mob-turnip_thief = Turnip Thief
valley-mob-cave_bat = Cave Bat
valley-mob-rock_mole = Rock Mole
valley-mob-crystal_golem = Crystal Golem
valley-mob-snappy_crab = Snappy Crab
valley-mob-old_pike = Old Pike
valley-mob-angry_goose = Angry Goose
valley-mob-wild_boar = Wild Boar
valley-mob-honey_bear = Honey Bear
valley-mob-walking_oak = Walking Oak

## Areas

valley-area-allotments = The Allotments
valley-area-allotments-about = Vegetables, honey and the odd thief. Bare hands will do at first; later, bring a net.
valley-area-old_mine = The Old Mine
valley-area-old_mine-about = Stone on top, silver and moonstone below. Bring a pick, and duck where I did not.
valley-area-lagoon = The Lagoon
valley-area-lagoon-about = Fish, pearls and a pike who owes me a hat. Bring a rod.
valley-area-wild_woods = The Wild Woods
valley-area-wild_woods-about = Timber, hides and bad tempers. Take a weapon, and do not lean on the oak.

## Events

valley-event-lantern_festival = Lantern Festival

## Mutations: each is a noun phrase, so that it need not agree with the item's gender

valley-mutation-honed = Honed Edge
valley-mutation-tempered = Silver Tempering
valley-mutation-padded = Soft Padding
valley-mutation-riveted = Copper Rivets
valley-mutation-quilted = Quilted Lining
valley-mutation-blessed = Pearl Blessing
valley-mutation-starlit = Starlit Edge
valley-mutation-oaken = Oaken Plates
valley-mutation-golden_thread = Golden Thread

## Perks: one for each level of experience

valley-perk-sturdy_boots = Sturdy Boots
valley-perk-deep_pockets = Deep Pockets
valley-perk-short_cuts = Short Cuts
valley-perk-haggler = Haggler
valley-perk-strong_arm = Strong Arm
valley-perk-tinker = Tinker
valley-perk-keen_eye = Keen Eye
valley-perk-thick_skin = Thick Skin
valley-perk-country_air = Country Air
valley-perk-green_thumb = Green Thumb
valley-perk-old_friend = Old Friend
valley-perk-second_wind = Second Wind
valley-perk-lucky_find = Lucky Find
valley-perk-pride_of_the_valley = Pride of the Valley

## Villagers, and what they ask for

valley-villager-baker = Rosa the baker
valley-villager-fisher = Old Tomás
valley-villager-smith = Inés the smith
valley-villager-beekeeper = Beto the beekeeper
valley-villager-mayor = The Mayor
valley-villager-child = Little Nico
valley-request-kite = My kite needs a string! You can have my cape.
valley-request-carrot_cake = A carrot cake without carrots is just bad news.
valley-request-new_hearth = My hearth is falling down. I'll trade you a vest.
valley-request-bait = It takes a little fish to catch a big one.
valley-request-pillow = Governing is tiring, and my pillow is flat.
valley-request-kettle = Every kettle in the village has sprung a leak.
valley-request-stew = I have a pot, a fire, and nothing to put between them.
valley-request-hives = The bees have outgrown their houses again.
valley-request-nails = Nails! Does anybody ever bring one back?
valley-request-feast = I promised a feast. Then I fell asleep.
valley-request-lanterns = We're carving lanterns with scary faces!
valley-request-chain = My chain of office could be shinier.
valley-request-bridge = Help us to mend the bridge, before it mends a cart.
valley-request-boat = My boat is more hole than boat.
valley-request-school = It rains inside the school. We like it, but still.
valley-request-bandstand = A bandstand, with your name on it. Think of it!
valley-request-oven = A bigger oven means bigger cakes. It is simple science.
valley-request-meadow = A whole meadow of flowers, just for the bees.
valley-request-statue = A statue of your grandpa. He wants it taller than life.
valley-request-telescope = With a telescope I could see where moonstones come from!
valley-request-regatta = Boat races on the lagoon! I shall be the judge, and win.
valley-request-supper = Stand the whole village a supper?
