# Model-written translation of ../../en/manual/technical-formulas.ftl.

technical-formulas-title = Fórmulas
technical-formulas-about = Las cuentas de cada atributo, y las de los golpes, las hordas, la huerta, las metas, Arcade, el Reto diario, el Valle y Problemas en el Rancho.
technical-formulas-intro =
    Estas son las reglas con los números que trae el juego; { $tuning } explica cómo probar otros. Los tiempos van
    en segundos, y las distancias, en píxeles del área de juego en su tamaño base.
technical-formulas-shape = La forma de un atributo
technical-formulas-shape-text =
    Todo atributo tiene esta forma, donde solo `base` es obligatorio. Cada `v` es el nivel de una mejora (consulta
    { $ids }), el campo (`field`) o la cosecha (`harvest`), ambos desde `0`, o el avance en el campo (`progress`, de
    `0` a `1`). Los conteos se redondean. Una mejora solo hace lo que dicen las fórmulas que la nombran.

    El juego puede calcularlos todos para cualquier granja. En el comando, los campos y las cosechas se cuentan
    desde `1`:
technical-formulas-stats = Todos los atributos
technical-formula-damage = Vida que quita un golpe, antes de la distancia y la quietud
technical-formula-strike_interval = Segundos de un golpe automático al siguiente
technical-formula-radius = El radio del círculo
technical-formula-crit_chance = Se sortea por cada objetivo de un golpe, pisotón o Brinco, y una vez por estallido
technical-formula-stomp_radius = El radio del pisotón, como múltiplo del radio del círculo
technical-formula-stomp_damage = Vida que quita un pisotón, igual en toda su área
technical-formula-stomp_cooldown = La espera tras un pisotón. Si presionas durante ella, pisas cuando termina.
technical-formula-magnet_radius = A qué distancia del centro del círculo se atrae una moneda caída
technical-formula-breath = La duración de un día de la historia
technical-formula-spawn_rate = Plantas que brotan por segundo, en promedio
technical-formula-max_plants = Con tantas ya no brotan más, sin contar la horda. En los campos grandes caben más, en proporción.
technical-formula-golden_chance = La probabilidad de que un brote, o un jefe común, sea dorado
technical-formula-coin_multiplier = Multiplica las monedas que sueltan plantas y jefes
technical-formula-difficulty = Multiplica la vida de plantas y jefes. Se fija al alba.
technical-formula-field_goal = Plantas por arrancar, en los días que sea. Lo que sobra pasa al campo siguiente.
technical-formula-infestation_chance = Se sortea cada día después de la primera plaga
technical-formula-dawn_plants = Plantas en pie al empezar el día. Los campos grandes tienen más, en proporción.
technical-formula-hens = Gallinas que picotean plantas
technical-formula-peck_damage = Vida que quita un picotazo
technical-formula-crows = Cuervos que traen monedas
technical-formula-coffee_sip = Segundos que devuelve cada planta arrancada, salvo si fue una gallina o un artilugio
technical-formula-coffee_limit = El máximo de segundos devueltos en un día
technical-formula-dusk_rescue = La parte que conservas de las monedas del suelo, y de los cultivos según lo que hayan crecido
technical-formula-boss_bounty = Un jefe paga lo mismo que esta cantidad de plantas de su tipo
technical-formula-barn_prices = Multiplica los precios del árbol de mejoras
technical-formula-goal_reward = Multiplica lo que paga una etapa de meta
technical-formula-lift_time = Segundos sin pedir un pisotón, hasta que el círculo riega y el siguiente es un Brinco
technical-formula-ripening = Multiplica el ritmo al que maduran los cultivos
technical-formula-pest_purse = Multiplica las monedas que suelta un topo, un caracol o un diente de león
technical-formula-sprinkler_damage = Vida que un chorro quita a cada cuerpo en la fila del círculo
technical-formula-goat_damage = Vida que quita un mordisco de la cabra
technical-formula-scarecrow_damage = Vida que un manotazo del espantajo quita a cada cuerpo a su alcance
technical-formula-spore_hops = El máximo de hongos a los que salta un pisotón o Brinco. Cada uno pierde `stomp_damage`.
technical-formula-quake_damage = Vida que un temblor quita a cada cuerpo a su alcance
technical-formula-scythe_damage = Vida que un tajo de la guadaña quita a cada cuerpo a su alcance
technical-formula-bees = Abejas que pican plantas
technical-formula-tractor_damage = Vida que el tractor quita a cada cuerpo por el que pasa
technical-formula-truffle_value = Una trufa paga lo mismo que esta cantidad de malezas
technical-formula-rain_rate = Plantas extra que brotan por segundo bajo la nube, hasta `max_plants`
technical-formula-pop_damage = Vida que el estallido de un abrojo arrancado quita a cada cuerpo a su alcance
technical-formula-butterflies = Mariposas que vuelven doradas las plantas
technical-formula-lemonade_breath = Segundos que devuelve cada vaso, aparte de `coffee_limit`
technical-formula-gust_seeds = Plantas que siembra cada ráfaga del molino, hasta `max_plants`
technical-formula-pumpkin_damage = Vida que la calabaza quita al reventar a cada cuerpo a su alcance
technical-formula-grandpa_damage = Vida que el pisotón del Abuelo quita a cada cuerpo dentro de `stomp_radius`
technical-formulas-others = Semillas, jefes y precios
technical-rule-replant_seeds = Semillas por replantar
technical-formula-replant_seeds = Semillas Raras que se pagan, cuando ya se puede replantar
technical-rule-boss_health = Vida del jefe
technical-formula-boss_health = `health` es la vida base de una planta del tipo del jefe
technical-rule-upgrade_cost = Precio de la mejora
technical-formula-upgrade_cost = `level` es el nivel que ya tienes. El semillero no aplica `barn_prices`.
technical-formulas-strike = Golpes y pisotones
technical-formulas-strike-reach =
    Un ataque alcanza todo cuerpo que toque su círculo. El cuerpo de una planta tiene un radio de { $plant }, y el
    de un jefe, de { $boss }; ambos se encogen con las parcelas en un campo grande. Con `distance` medida de centro
    a centro, un golpe quita:
technical-formulas-strike-text =
    Quedarse a { $distance } píxeles o menos de un mismo punto es estar quieto. Tras { $grace } así, `fade` sube de
    `0` a `1` en { $fade }; al moverse, vuelve a bajar en { $recovery }.

    Un pisotón quita `stomp_damage`, sin importar la distancia ni `fade`, y lo que destruye paga { $coins }. Un
    crítico, de golpe o de pisotón, hace daño { $crit }.
technical-formulas-swarm = Jefes y hordas
technical-formulas-swarm-boss =
    La primera plaga de la historia llega entre los días { $first } y { $last }, según la semilla del mundo. El jefe
    cae en un momento al azar entre { $earliest } después del alba y { $left } antes del anochecer; el Rey siempre
    llega lo antes posible. `boss_health` vale { $big } en una plaga grande, y { $king } para el Rey.
technical-formulas-swarm-text =
    Una horda son { $first } plantas de golpe y luego { $rate } por segundo durante { $duration }, mientras no brota
    nada más. Eso en el campo habitual, de { $side }×{ $side }; la horda crece en proporción a las parcelas. Cada
    planta arrancada de la horda le quita esto al jefe:
technical-formulas-shield = Un escudo multiplica todos los demás golpes por { $through }, durante { $lasts } como máximo. Los del Rey frenan todo, incluida la parte de la horda, y su vida no baja del inicio de un acto antes de que se alce el escudo de ese acto. Con el `king_tries` de la partida guardada, cada uno dura esto, aunque el cansancio nunca lo deja por debajo de un segundo:
technical-formulas-garden = La huerta
technical-formulas-garden-ripening = `ripens`, `worth` y `crop_damage` son propios de cada cultivo: consulta { $crops }. Estas fórmulas dejan fuera los recuerdos. `pace` empieza en `1`, y se multiplica por { $puddle } junto a un charco y por { $gloom } mientras hay un escudo del Rey en pie. Un cantero regado madura tras:
technical-formulas-garden-damage = Un Brinco inicia una cadena en el cantero maduro más cercano dentro de `stomp_radius`. Los eslabones estallan cada { $gap }, cada uno una vez como máximo. Un estallido golpea la planta de cada parcela de su figura, y al jefe una vez si la figura cruza las parcelas del centro. El manzano y el hongo bola tienen un `crop_damage` de `1`.
technical-formulas-garden-pay = `plant_worth` es lo que paga la planta promedio del campo, y los intrusos tienen `worth` igual que los cultivos. `size` es { $crowded } para un cultivo apretado, y `1` en los demás casos. Un estallido crítico hace daño { $crit }, y su eslabón vale { $prize }. `plant_coins` es la paga normal de las plantas que arranca la cadena. Sus parcelas quedan vacías durante { $bare }, y luego brotan otras tantas, sin contar las de una horda.
technical-formulas-goals = Etapas de las metas
technical-formulas-goals-text =
    `step` sale de una lista común a todos los tipos y, pasado su final, sube una cantidad fija. `rarity` y `coins`
    son los del tipo, y `goal_reward` se toma al cumplir la etapa. Los resultados están en { $goals }.
technical-formulas-arcade = Niveles de Arcade
technical-formulas-arcade-text =
    El nivel `n` calcula los atributos de una granja nueva con el equipo de abajo. Luego multiplica todo el daño por
    un factor, y toda la vida por otro:
technical-formulas-arcade-stars =
    El aliento es de { $breath }. El último nivel de cada región de { $region } es un jefe, con { $extra } más.
    Ganar da una estrella; la segunda exige que quede el { $two } del aliento, y la tercera, el { $three }.
technical-formulas-arcade-amounts =
    Lo que piden los primeros { $listed } niveles sale de una lista, como explica { $calibration }. Un nivel
    posterior parte del nivel que ocupa el mismo lugar en la última región de la lista, marcado con `_then`, y pide:
technical-formulas-arcade-mercy =
    `strength` es `damage_factor / health_factor`, y disminuye, porque la vida crece más rápido que el daño. El
    exponente es `arcade.mercy`: con `1`, la cantidad bajaría en toda la pérdida, y con `0` quedaría igual.
technical-formulas-daily = El campo del Reto diario
technical-formulas-daily-text =
    Solo la fecha decide la semilla, la mezcla de plantas y el jefe. El equipo y ambos factores son los del nivel
    { $level } de Arcade, con { $breath } de aliento y un { $golden } sumado a `golden_chance`. El jefe llega a los
    { $boss }. Los sábados y domingos el campo es de { $side }×{ $side }, con { $extra } más de aliento. El puntaje
    son las monedas juntadas, redondeadas hacia abajo.
technical-formulas-valley-odds = Los sorteos de una tabla son independientes, con reposición. Un objeto fuera de sus fechas no entra en `total_weight`, y jugar bien suma uno, más lo que den las ventajas, a los `draws` de las recompensas del nivel. Las probabilidades del paquete base están en el { $catalogue }.
technical-formulas-valley-combat = Una pelea no tiene azar. El `attack` del jugador es el daño del arma, y su `defense` es la de la armadura, cada una con sus mutaciones y las ventajas que haya, o `0` sin nada de eso. El jugador golpea primero, y gana si `hp_lost` es menor que la vida que le queda. La vida pasa de una pelea a la siguiente. Un duelo jugado a mano reparte `hp_lost` entre los golpes del enemigo: un golpe sin cubrir quita dos partes, y cubrirse deja pasar un quinto de eso.
technical-formulas-valley-health = `cape` es la bonificación de la capa con sus mutaciones y las ventajas que haya. La comida no cura más allá de `max_hp`.
technical-formulas-valley-gear = En un día de la historia, se suman los porcentajes que el equipo puesto y las ventajas dan a un atributo. Luego los términos `base` y `add` del atributo se multiplican por esto, y su `max` sigue vigente:
technical-formulas-ranch = Una victoria da una estrella. La segunda pide `needed` segundos en el reloj, tal como se muestra, con un `share` de { $two }, y la tercera, de { $three }. Las Semillas Raras se pagan por las estrellas que superan el mejor resultado del nivel. Para los tiempos que resultan, consulta { $times }.
technical-formulas-ids = Ids de las mejoras
