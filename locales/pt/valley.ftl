# Model-written translation of ../en/valley.ftl.

valley-item-stone = Pedra
valley-item-stone-about = Afia lâmina e vira picareta. Só não deixe entrar na botina.
valley-item-copper_ore = Minério de Cobre
valley-item-copper_ore-about = Dá picareta, vara e rebite. Assim ninguém mexe no meu tacho.
valley-item-iron_ore = Minério de Ferro
valley-item-iron_ore-about = Vira picareta, espada ou cota de malha. Tem mais ferro que o meu feijão.
valley-item-silver_ore = Minério de Prata
valley-item-silver_ore-about = Faz equipamento fino e dá têmpera às armas. A minha prata foi toda para o cabelo.
valley-item-moonstone = Pedra da Lua
valley-item-moonstone-about = Vai na melhor picareta, na melhor lâmina e no melhor manto. São Jorge nem deu falta.
valley-item-wood = Madeira
valley-item-wood-about = Para picaretas, varas e arcos. Pau para toda obra, que nem eu.
valley-item-hardwood = Madeira de Lei
valley-item-hardwood-about = Dá cabo às melhores ferramentas. E deu cabo do meu serrote.
valley-item-fibre = Fibra
valley-item-fibre-about = Vira linha, rede e forro. O médico mandou comer mais, mas acho que não era desta.
valley-item-hide = Couro
valley-item-hide-about = Para casaco, armadura e punho de espada. O antigo dono era muito apegado.
valley-item-feather = Pena
valley-item-feather-about = Serve para arco, capa e acolchoado. Encarar o ganso vale a pena.
valley-item-pearl = Pérola
valley-item-pearl-about = Enfeita vara e rede, e ainda benze capa. Só não jogue para a porca.
valley-item-honeycomb = Favo de Mel
valley-item-honeycomb-about = Adoça bolo e torta. As abelhas chamam de roubo; eu, de aluguel.

valley-item-minnow = Lambari
valley-item-minnow-about = Um punhado já começa o ensopado. Na hora de contar, diga que era um pirarucu.
valley-item-carp = Carpa
valley-item-carp-about = Dá sustância ao ensopado. Cansou de carpir? Vá de carpa.
valley-item-catfish = Bagre
valley-item-catfish-about = Vai na Torta da Safra. Respeito qualquer um com um bigode desses.
valley-item-golden_koi = Carpa Dourada
valley-item-golden_koi-about = Com mais umas bolotas, vale um Pacote de Sementes na loja. Nem pense em fritar.

valley-item-carrot = Cenoura
valley-item-carrot-about = Boa para sopa e para a vista. Já viu coelho de óculos?
valley-item-turnip = Nabo
valley-item-turnip-about = O segredo da sopa de cenoura. Não espalhe, senão ninguém toma.
valley-item-squash = Moranga
valley-item-squash-about = Recheia a Torta da Safra. Não, não é a esposa do morango.

valley-item-bread = Pão
valley-item-bread-about = Um lanche que cura um pouco. É de ontem, mas eu também sou.
valley-item-carrot_soup = Sopa de Cenoura
valley-item-carrot_soup-about = Refeição quente que devolve vida. E sopa é janta, sim.
valley-item-fish_stew = Ensopado de Peixe
valley-item-fish_stew-about = Quanto mais forte você fica, mais ele cura. As espinhas são cortesia.
valley-item-honey_cake = Bolo de Mel
valley-item-honey_cake-about = Um lanche que devolve uma boa fatia da vida. Por isso eu chamo de remédio.
valley-item-harvest_pie = Torta da Safra
valley-item-harvest_pie-about = Cura tudo, mas a próxima refeição demora. Sim, tem bagre. Coma e não pergunte.
valley-item-everlasting_jam = Geleia Eterna
valley-item-everlasting_jam-about = Uma colherada cura um bocado. Tem validade, mas a tampa enferruja antes.

valley-item-wooden_pick = Picareta de Madeira
valley-item-wooden_pick-about = Serve para o começo da mina e quebra logo. Bem picareta mesmo.
valley-item-copper_pick = Picareta de Cobre
valley-item-copper_pick-about = Chega até o ferro e dura um pouco mais. Já a coluna, não garanto.
valley-item-iron_pick = Picareta de Ferro
valley-item-iron_pick-about = Leva você ao fundo da mina. Se sair no Japão, cavou demais.
valley-item-moon_pick = Picareta Lunar
valley-item-moon_pick-about = Cava a mina inteira e nunca se gasta. Não empreste ao vizinho.
valley-item-cane_rod = Vara de Bambu
valley-item-cane_rod-about = Pega lambari e carpa até quebrar. Se bater o nervoso, vá pescar.
valley-item-copper_rod = Vara de Cobre
valley-item-copper_rod-about = Alcança bagres e pérolas. Se trovejar, volte para casa.
valley-item-pearl_rod = Vara de Pérola
valley-item-pearl_rod-about = Nunca quebra e fisga até Carpa Dourada. Parece história de pescador.
valley-item-garden_net = Rede de Horta
valley-item-garden_net-about = Leva você mais longe nas hortas. Não é de deitar: já tentei.
valley-item-silk_net = Rede de Seda
valley-item-silk_net-about = Dura mais e abre o fundo das hortas. Mais chique que o meu pijama.

valley-item-wooden_sword = Espada de Madeira
valley-item-wooden_sword-about = Dá conta da beira da mata, até quebrar. Depois eu explico o buraco na cerca.
valley-item-hunting_bow = Arco de Caça
valley-item-hunting_bow-about = Aumenta seu círculo na fazenda, mas se gasta. Mire longe das galinhas.
valley-item-iron_sword = Espada de Ferro
valley-item-iron_sword-about = Nunca quebra e reforça seus golpes na fazenda. Não é espeto de churrasco.
valley-item-silver_halberd = Alabarda de Prata
valley-item-silver_halberd-about = Golpe mais forte e círculo maior na fazenda. Também é ótima para apanhar manga.
valley-item-moon_blade = Lâmina Lunar
valley-item-moon_blade-about = A melhor lâmina do Vale, e até o mato sente. Não use no mundo da lua.

valley-item-straw_vest = Colete de Palha
valley-item-straw_vest-about = Amortece um pouco e puxa moedas de mais longe. Fique longe da cabra.
valley-item-hide_coat = Casaco de Couro
valley-item-hide_coat-about = Segura mordida e puxa moedas de bem longe. Sua avó sempre mandou levar casaco.
valley-item-iron_mail = Cota de Malha
valley-item-iron_mail-about = Protege muito e dá peso ao pisão. Já é de ferro, não precisa passar.

valley-item-sack_cape = Capa de Estopa
valley-item-sack_cape-about = Um pouco mais de vida e moedas valendo mais. As batatas nunca reclamaram.
valley-item-feather_cape = Capa de Penas
valley-item-feather_cape-about = Mais vida e mais fôlego na fazenda. Não voa: pergunte ao meu quadril.
valley-item-festival_cape = Capa de Festa
valley-item-festival_cape-about = Custa lanternas, dá vida e valoriza as moedas. Vai fazer bonito na quadrilha.
valley-item-moon_cloak = Manto Lunar
valley-item-moon_cloak-about = Muita vida, mais fôlego e moedas valendo mais. Só não ligue se o cachorro uivar.

valley-item-garden_box = Caixote da Horta
valley-item-garden_box-about = Bolotas, pão e fibra. Então foi aí que eu deixei a merenda.
valley-item-miners_chest = Baú do Mineiro
valley-item-miners_chest-about = Bolotas, ferro, prata e um título. De mineiro, e nem um pão de queijo.
valley-item-sunken_chest = Baú Afundado
valley-item-sunken_chest-about = Bolotas, pérolas e um título de pescador. Não abra em cima do tapete.
valley-item-grandpas_tin = Lata do Vovô
valley-item-grandpas_tin-about = Todo dia tem bolotas e pão. Milagre: uma lata de biscoito sem linha e agulha.
valley-item-seed_packet = Pacote de Sementes
valley-item-seed_packet-about = Traz uma Semente Rara para a sementeira. O resto é vento, igual a salgadinho.

valley-item-paper_lantern = Lanterna de Papel
valley-item-paper_lantern-about = Compra bolo e capa na Festa das Lanternas. Não vá pular fogueira com ela.

valley-mob-grumpy_snail = Caracol Ranzinza
valley-mob-turnip_thief = Ladrão de Nabos
valley-mob-cave_bat = Morcego da Gruta
valley-mob-rock_mole = Toupeira da Rocha
valley-mob-crystal_golem = Golem de Cristal
valley-mob-snappy_crab = Siri Beliscão
valley-mob-old_pike = Velho Lúcio
valley-mob-angry_goose = Ganso Invocado
valley-mob-wild_boar = Javali Bravo
valley-mob-honey_bear = Urso Papa-Mel
valley-mob-walking_oak = Carvalho Andarilho

valley-area-allotments = As Hortas
valley-area-allotments-about = Legumes, mel e um ou outro larápio. Comece de mãos abanando; depois, leve uma rede.
valley-area-old_mine = A Mina Velha
valley-area-old_mine-about = Pedra em cima, prata e pedra da lua no fundo. Leve picareta. Velha, mas rende, como eu.
valley-area-lagoon = A Lagoa
valley-area-lagoon-about = Peixes, pérolas e um lúcio que me deve um chapéu. Leve vara e paciência.
valley-area-wild_woods = A Mata Brava
valley-area-wild_woods-about = Madeira, couro e bicho de pavio curto. Leve uma arma e não amarre a rede no carvalho.

valley-event-lantern_festival = Festa das Lanternas

valley-mutation-honed = Gume Afiado
valley-mutation-tempered = Têmpera de Prata
valley-mutation-padded = Forro Macio
valley-mutation-riveted = Rebites de Cobre
valley-mutation-quilted = Acolchoado de Penas
valley-mutation-blessed = Bênção de Pérola
