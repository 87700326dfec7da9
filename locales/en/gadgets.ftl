## Contraptions: the upgrades of later harvests. Each line, in Grandpa's voice, says what it does and how to use it.

upgrade-sprinkler = Sprinkler
upgrade-sprinkler-about = Soaks the whole row that your circle is on. Pick a crowded one, and mind your socks.
upgrade-goat = Goat
upgrade-goat-about = She eats the toughest plant in the field. Leave her the stumps, and hold on to your hat.
upgrade-scarecrow = Scarecrow
upgrade-scarecrow-about = Stomp to plant him in a thick patch. He swats weeds and gathers coins, and never sits down.
upgrade-spore_chain = Spore Chain
upgrade-spore_chain-about = Stomp a mushroom and the blow leaps on to its neighbours. They always did gossip.
upgrade-quake_boots = Quake Boots
upgrade-quake_boots-about = Keep stomping: every few stomps, one shakes all the plants around. There goes the china.
upgrade-scythe = Scythe
upgrade-scythe-about = It cuts a wide ring as your circle travels, so keep moving. Standing about mows nothing.
upgrade-beehive = Beehive
upgrade-beehive-about = Bees finish off weak plants outside your circle. Start the job and move on. They insist.
upgrade-tractor = Tractor
upgrade-tractor-about = Mows the fullest row and picks up its coins. Work elsewhere: I never found the brake.
upgrade-truffle_pig = Truffle Pig
upgrade-truffle_pig-about = When she finds a truffle, stomp beside her for a heap of coins. Beside her, I said.
upgrade-rain_cloud = Rain Cloud
upgrade-rain_cloud-about = It follows your circle, and plants sprout under it. Go slowly. My knee saw it coming.
upgrade-popping_burrs = Popping Burrs
upgrade-popping_burrs-about = Pull a burr and it bursts on its neighbours. Start in a crowd. It beats popcorn.
upgrade-butterfly = Butterfly
upgrade-butterfly-about = Turns a faraway plant into a golden mushroom. Go after it: the walk will do you good.
upgrade-lemonade = Lemonade
upgrade-lemonade-about = Move your circle over the glass to get some breath back. Sugar costs extra.
upgrade-windmill = Windmill
upgrade-windmill-about = Each gust blows you every loose coin and sows more plants. Let coins lie, and spare your back.
upgrade-giant_pumpkin = Giant Pumpkin
upgrade-giant_pumpkin-about = Stomp it once it is ripe: it flattens the plants around and sows more. So much for the pie.
upgrade-grandpa = Grandpa
upgrade-grandpa-about = I stand opposite you, stomp when you do, and pick up coins. Retirement was dull anyway.

## Stats

stat-sprinkler_damage = Spray damage
stat-goat_damage = Damage per bite
stat-scarecrow_damage = Damage per swat
stat-spore_hops = Leaps per stomp
stat-quake_damage = Quake damage
stat-scythe_damage = Scythe damage
stat-bees = Bees
stat-tractor_damage = Tractor damage
stat-truffle_value = Truffle value
stat-rain_rate = Sprouts from rain
stat-pop_damage = Damage per pop
stat-butterflies = Butterflies
stat-lemonade_breath = Breath per glass
stat-gust_seeds = Plants per gust
stat-pumpkin_damage = Pumpkin damage
stat-grandpa_damage = Grandpa's damage

## The barn

buy-needs-harvest = Opens in harvest { $n }
# $name is the contraption that was bought instead.
buy-ruled-out = You chose { $name }
# $names is a list of contraptions.
upgrade-rules-out = Until you replant, rules out: { $names }
replant-gain-gadgets = { $count ->
    [one] { $n } new contraption in the barn
   *[other] { $n } new contraptions in the barn
}
