# Model-written translation of ../en/gadgets.ftl.

upgrade-sprinkler = Aspersor
upgrade-sprinkler-about = Encharca toda a fileira do seu círculo. Escolha uma bem cheia, e cuidado com as meias.
upgrade-goat = Cabra
upgrade-goat-about = Come a planta mais dura do campo. Deixe os tocos para ela e segure o chapéu.
upgrade-scarecrow = Espantalho
upgrade-scarecrow-about = Dê um pisão para fincá-lo no mato. Ele bate em volta, cata moedas e nunca se senta.
upgrade-spore_chain = Cadeia de Esporos
upgrade-spore_chain-about = Dê um pisão num cogumelo e o golpe pula para os vizinhos. Fofoca corre depressa.
upgrade-quake_boots = Botas de Terremoto
upgrade-quake_boots-about = Não pare de pisar: a cada tantos pisões, um sacode tudo em volta. Lá se vai a louça.
upgrade-scythe = Foice
upgrade-scythe-about = Corta tudo em volta conforme o círculo anda, então mexa-se. Foice parada não roça.
upgrade-beehive = Colmeia
upgrade-beehive-about = As abelhas liquidam plantas fracas fora do círculo. Comece o serviço e deixe com elas.
upgrade-tractor = Trator
upgrade-tractor-about = Roça a fileira mais cheia e cata as moedas dela. Capine em outra: nunca achei o freio.
upgrade-truffle_pig = Porca Trufeira
upgrade-truffle_pig-about = Quando ela achar uma trufa, dê um pisão ao lado e chovem moedas. Ao lado, eu disse.
upgrade-rain_cloud = Nuvem de Chuva
upgrade-rain_cloud-about = Segue o seu círculo, e brota planta embaixo dela. Vá devagar. Meu joelho bem que avisou.
upgrade-popping_burrs = Carrapicho Pipoca
upgrade-popping_burrs-about = Arranque um carrapicho e ele estoura nos vizinhos. Comece pela moita. Só falta o sal.
upgrade-butterfly = Borboleta
upgrade-butterfly-about = Transforma uma planta distante em cogumelo dourado. Vá atrás: caminhar faz bem.
upgrade-lemonade = Limonada
upgrade-lemonade-about = Passe o círculo pelo copo para recuperar fôlego. O açúcar é cobrado à parte.
upgrade-windmill = Moinho de Vento
upgrade-windmill-about = Cada rajada traz as moedas do chão e semeia mais plantas. Deixe-as lá e poupe a coluna.
upgrade-giant_pumpkin = Abóbora Gigante
upgrade-giant_pumpkin-about = Madura, estoura com um pisão: arrasa as plantas em volta e semeia outras. Lá se vai o doce.
upgrade-grandpa = Vovô
upgrade-grandpa-about = Fico do lado oposto ao seu, piso quando você pisa e cato moedas. Cansei da aposentadoria.

stat-sprinkler_damage = Dano do jato
stat-goat_damage = Dano por mordida
stat-scarecrow_damage = Dano por tapa
stat-spore_hops = Saltos por pisão
stat-quake_damage = Dano do tremor
stat-scythe_damage = Dano da foice
stat-bees = Abelhas
stat-tractor_damage = Dano do trator
stat-truffle_value = Valor da trufa
stat-rain_rate = Brotos da chuva
stat-pop_damage = Dano por estouro
stat-butterflies = Borboletas
stat-lemonade_breath = Fôlego por copo
stat-gust_seeds = Plantas por rajada
stat-pumpkin_damage = Dano da abóbora
stat-grandpa_damage = Dano do Vovô

buy-needs-harvest = Abre na safra { $n }
buy-ruled-out = Você escolheu { $name }
upgrade-rules-out = Até replantar, bloqueia: { $names }
replant-gain-gadgets = { $count ->
    [0] { $n } engenhocas novas no celeiro
    [one] { $n } engenhoca nova no celeiro
   *[other] { $n } engenhocas novas no celeiro
}
