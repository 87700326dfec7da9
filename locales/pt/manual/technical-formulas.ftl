# Model-written translation of ../../en/manual/technical-formulas.ftl.

technical-formulas-title = Fórmulas
technical-formulas-about = As contas de cada atributo, e as dos golpes, dos bandos, da horta, das metas, do Arcade, do Desafio, do Vale e de Confusão no Rancho.
technical-formulas-intro =
    Estas são as regras com os números embutidos no jogo; { $tuning } explica como testar outros. Os tempos são em
    segundos, e as distâncias, em pixels da área de jogo no tamanho base.
technical-formulas-shape = A forma de um atributo
technical-formulas-shape-text =
    Todo atributo tem esta forma, em que só `base` é obrigatório. Cada `v` é o nível de uma melhoria (veja
    { $ids }), o campo (`field`) ou a safra (`harvest`), ambos a partir de `0`, ou o avanço no campo (`progress`, de
    `0` a `1`). As contagens são arredondadas. Uma melhoria só faz o que dizem as fórmulas que a citam.

    O jogo calcula todos eles para qualquer fazenda. No comando, campos e safras contam a partir de `1`:
technical-formulas-stats = Todos os atributos
technical-formula-damage = Vida que um golpe tira, antes da distância e da imobilidade
technical-formula-strike_interval = Segundos de um golpe automático ao seguinte
technical-formula-radius = O raio do círculo
technical-formula-crit_chance = Sorteada para cada alvo de um golpe, pisão ou Pulo, e uma vez por estouro
technical-formula-stomp_radius = O raio do pisão, como múltiplo do raio do círculo
technical-formula-stomp_damage = Vida que um pisão tira, igual em toda a área
technical-formula-stomp_cooldown = A espera após um pisão. Quem aperta durante ela pisa quando ela acaba.
technical-formula-magnet_radius = A que distância do centro do círculo uma moeda caída é atraída
technical-formula-breath = A duração de um dia da história
technical-formula-spawn_rate = Plantas que brotam por segundo, em média
technical-formula-max_plants = Acima disso nada brota, sem contar o bando. Campos grandes comportam mais, em proporção.
technical-formula-golden_chance = A chance de um broto, ou um chefe comum, ser dourado
technical-formula-coin_multiplier = Multiplica as moedas que plantas e chefes soltam
technical-formula-difficulty = Multiplica a vida de plantas e chefes. É fixada ao amanhecer.
technical-formula-field_goal = Plantas a arrancar, em quantos dias for. A sobra passa para o campo seguinte.
technical-formula-infestation_chance = Sorteada a cada dia depois da primeira infestação
technical-formula-dawn_plants = Plantas de pé quando o dia começa. Campos grandes têm mais, em proporção.
technical-formula-hens = Galinhas que bicam plantas
technical-formula-peck_damage = Vida que uma bicada tira
technical-formula-crows = Corvos que buscam moedas
technical-formula-coffee_sip = Segundos devolvidos por planta arrancada, salvo se foi uma galinha ou uma engenhoca
technical-formula-coffee_limit = O máximo de segundos devolvidos em um dia
technical-formula-dusk_rescue = A parte que fica com você das moedas deixadas no chão, e dos cultivos até onde cresceram
technical-formula-boss_bounty = Um chefe paga o mesmo que este número de plantas do seu tipo
technical-formula-barn_prices = Multiplica os preços da árvore de melhorias
technical-formula-goal_reward = Multiplica o que uma etapa de meta paga
technical-formula-lift_time = Segundos sem pedir pisão, até o círculo regar e o pisão seguinte ser um Pulo
technical-formula-ripening = Multiplica o ritmo em que os cultivos amadurecem
technical-formula-pest_purse = Multiplica as moedas que uma toupeira, um caracol ou um dente-de-leão solta
technical-formula-sprinkler_damage = Vida que um jato tira de cada corpo na fileira do círculo
technical-formula-goat_damage = Vida que uma mordida da cabra tira
technical-formula-scarecrow_damage = Vida que um tapa do espantalho tira de cada corpo ao alcance
technical-formula-spore_hops = O máximo de cogumelos para os quais um pisão ou Pulo salta. Cada um perde `stomp_damage`.
technical-formula-quake_damage = Vida que um tremor tira de cada corpo ao alcance
technical-formula-scythe_damage = Vida que um golpe da foice tira de cada corpo ao alcance
technical-formula-bees = Abelhas que ferroam plantas
technical-formula-tractor_damage = Vida que o trator tira de cada corpo por onde passa
technical-formula-truffle_value = Uma trufa paga o mesmo que esta quantidade de pés de mato
technical-formula-rain_rate = Plantas extras que brotam por segundo sob a nuvem, até `max_plants`
technical-formula-pop_damage = Vida que o estouro de um carrapicho arrancado tira de cada corpo ao alcance
technical-formula-butterflies = Borboletas que tornam plantas douradas
technical-formula-lemonade_breath = Segundos devolvidos por copo, fora de `coffee_limit`
technical-formula-gust_seeds = Plantas que cada rajada do moinho semeia, até `max_plants`
technical-formula-pumpkin_damage = Vida que o estouro da abóbora tira de cada corpo ao alcance
technical-formula-grandpa_damage = Vida que o pisão do Vovô tira de cada corpo dentro de `stomp_radius`
technical-formulas-others = Sementes, chefes e preços
technical-rule-replant_seeds = Sementes por replantar
technical-formula-replant_seeds = Sementes Raras pagas, quando já se pode replantar
technical-rule-boss_health = Vida do chefe
technical-formula-boss_health = `health` é a vida base de uma planta do tipo do chefe
technical-rule-upgrade_cost = Preço da melhoria
technical-formula-upgrade_cost = `level` é o nível que você já tem. A sementeira não aplica `barn_prices`.
technical-formulas-strike = Golpes e pisões
technical-formulas-strike-reach =
    Um ataque atinge todo corpo que seu círculo toca. O corpo de uma planta tem raio { $plant }, e o de um chefe,
    { $boss }; ambos encolhem com os lotes em um campo grande. Com `distance` medida de centro a centro, um
    golpe tira:
technical-formulas-strike-text =
    Ficar a até { $distance } pixels de um mesmo ponto é estar parado. Depois de { $grace } assim, `fade` sobe de
    `0` a `1` em { $fade }; com o movimento, volta em { $recovery }.

    Um pisão tira `stomp_damage`, seja qual for a distância ou o `fade`, e o que ele destrói paga { $coins }. Um
    crítico, de golpe ou de pisão, causa dano { $crit }.
technical-formulas-swarm = Chefes e bandos
technical-formulas-swarm-boss =
    A primeira infestação da história vem entre os dias { $first } e { $last }, conforme a semente do mundo. O chefe
    chega em um momento aleatório entre { $earliest } após o amanhecer e { $left } antes do anoitecer; o Rei sempre
    vem no primeiro instante possível. `boss_health` vale { $big } em uma infestação grande, e { $king } para o Rei.
technical-formulas-swarm-text =
    Um bando são { $first } plantas de uma vez e mais { $rate } por segundo durante { $duration }, enquanto nada
    mais brota. Isso no campo comum, de { $side }×{ $side }; o bando cresce em proporção aos lotes. Cada planta
    arrancada do bando tira isto do chefe:
technical-formulas-shield = Um escudo multiplica todos os outros golpes por { $through }, por até { $lasts }. Os do Rei barram tudo, inclusive a parte do bando, e a vida dele não passa do começo de um ato antes de o escudo desse ato subir. Com o `king_tries` do jogo salvo, cada um dura isto, mas o cansaço nunca o deixa abaixo de um segundo:
technical-formulas-garden = A horta
technical-formulas-garden-ripening = `ripens`, `worth` e `crop_damage` são de cada cultivo: veja { $crops }. Estas fórmulas deixam as lembranças de fora. `pace` começa em `1`, e é multiplicado por { $puddle } junto a uma poça e por { $gloom } enquanto um escudo do Rei está de pé. Um canteiro regado fica maduro depois de:
technical-formulas-garden-damage = O Pulo começa uma cadeia no canteiro maduro mais próximo dentro de `stomp_radius`. Os elos estouram a cada { $gap }, cada um no máximo uma vez. O estouro acerta a planta de cada lote do seu desenho, e o chefe uma vez, se o desenho cruzar os lotes do meio. A macieira e a bufa-de-lobo têm `crop_damage` igual a `1`.
technical-formulas-garden-pay = `plant_worth` é o que paga a planta média do campo, e as pragas têm `worth` como os cultivos. `size` é { $crowded } para um cultivo apertado, e `1` nos outros casos. Um estouro crítico causa dano { $crit }, e o elo vale { $prize }. `plant_coins` é o pagamento normal das plantas que a cadeia arranca. Os lotes delas ficam vazios por { $bare }, e depois brotam outras tantas, sem contar as de um bando.
technical-formulas-goals = Etapas das metas
technical-formulas-goals-text =
    `step` vem de uma lista comum a todos os tipos e, depois do fim dela, sobe um valor fixo. `rarity` e `coins` são
    do próprio tipo, e `goal_reward` é o do momento em que a etapa é cumprida. Os resultados estão em { $goals }.
technical-formulas-arcade = Níveis do Arcade
technical-formulas-arcade-text =
    O nível `n` calcula os atributos de uma fazenda nova com o kit abaixo. Depois multiplica todo o dano por um
    fator, e toda a vida por outro:
technical-formulas-arcade-stars =
    O fôlego é de { $breath }. O último nível de cada região de { $region } é um chefe, com { $extra } a mais.
    Vencer dá uma estrela; a segunda exige que sobrem { $two } do fôlego, e a terceira, { $three }.
technical-formulas-arcade-amounts =
    O que os primeiros { $listed } níveis pedem vem de uma lista, como explica { $calibration }. Um nível posterior
    parte do nível na mesma posição da última região listada, marcado com `_then`, e pede:
technical-formulas-arcade-mercy =
    `strength` é `damage_factor / health_factor`, e diminui, pois a vida cresce mais rápido que o dano. O expoente é
    `arcade.mercy`: com `1`, a quantidade encolheria na medida de toda a perda, e com `0` ficaria como estava.
technical-formulas-daily = O campo do Desafio
technical-formulas-daily-text =
    Só a data define a semente, a mistura de plantas e o chefe. O kit e os dois fatores são os do nível { $level }
    do Arcade, com { $breath } de fôlego e { $golden } somados a `golden_chance`. O chefe chega aos { $boss }. Aos
    sábados e domingos o campo é de { $side }×{ $side }, com mais { $extra } de fôlego. Os pontos são as moedas
    catadas, arredondadas para baixo.
technical-formulas-valley-odds = Os sorteios de uma tabela são independentes, com reposição. Um item fora das suas datas não entra em `total_weight`, e jogar bem soma um, mais o que as vantagens derem, aos `draws` das recompensas do nível. As chances do pacote base estão no { $catalogue }.
technical-formulas-valley-combat = Uma luta não tem acaso. O `attack` do jogador é o dano da arma, e a `defense` é a da armadura, cada uma com as suas mutações e as vantagens que houver, ou `0` sem nada disso. O jogador bate primeiro, e vence se `hp_lost` for menor que a vida restante. A vida passa de uma luta para a seguinte. Um duelo jogado à mão reparte `hp_lost` entre os golpes do inimigo: um golpe não defendido tira duas partes, e defender deixa passar um quinto disso.
technical-formulas-valley-health = `cape` é o bônus da capa com as suas mutações e as vantagens que houver. A comida não cura além de `max_hp`.
technical-formulas-valley-gear = Em um dia da história, somam-se as porcentagens que o equipamento em uso e as vantagens dão a um atributo. Os termos `base` e `add` do atributo são então multiplicados por isto, e o `max` dele continua valendo:
technical-formulas-ranch = Uma vitória dá uma estrela. A segunda pede `needed` segundos no relógio, como ele aparece, com um `share` de { $two }, e a terceira, de { $three }. As Sementes Raras são pagas pelas estrelas acima do melhor resultado da fase. Para os tempos que isso dá, veja { $times }.
technical-formulas-ids = Ids das melhorias
