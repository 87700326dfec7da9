## Ranch Trouble

guide-ranch-title = { ranch-title }
guide-ranch-about = Arreglos en primera persona: deja la casa en orden antes de que lleguen sus dueños.
guide-ranch-intro = Las casas de los vecinos son un desastre, y sus dueños vienen en camino. Arregla todo a tiempo, en primera persona, mientras alguien insiste en deshacer tu trabajo. Al poco de empezar, el Abuelo te manda allá desde el granero, pero Problemas en el Rancho está en el menú principal desde el principio, y puedes hacer los trabajos en cualquier orden.
capture-ranch-hall = El pasillo tiene una puerta para cada trabajo, con su tiempo y tus estrellas.
guide-ranch-play = Cómo se juega
guide-ranch-play-start = En la puerta de entrada, “{ ranch-new-game }” y “{ ranch-levels }” llevan al pasillo, y ninguno borra tus estrellas. Elige una puerta, y una historieta te cuenta qué pasó; puedes saltarla. El reloj arranca con tu primer movimiento.
capture-ranch-1-opening = Cada trabajo empieza con una historieta, y termina con un final feliz o no tanto.
guide-ranch-play-text =
    Acércate a algo roto, míralo, o mira cerca, y usa la herramienta correcta hasta que se llene la barra. Si sueltas o apartas mucho la vista, ese paso vuelve a empezar. Algunas cosas llevan un segundo paso, a menudo con otra herramienta.

    Ganas en el instante en que todo está en orden a la vez, y pierdes cuando se acaba el tiempo. La esquina de la pantalla enumera lo que falta en la habitación, con las herramientas que necesita cada cosa. Pausa para ver toda la casa.
guide-ranch-helps = El pasillo tiene dos interruptores. Con “{ setting-auto-tool }”, una herramienta que ya encontraste sale sola cuando hace falta. La “{ ranch-practice }” no tiene reloj ni da estrellas; no se guarda, y no afecta un trabajo a medias.
guide-ranch-tools = Herramientas
guide-ranch-tools-text = Empiezas con las manos vacías, que bastan para algunas cosas. Las herramientas están repartidas por la casa y brillan: mira una y presiona para tomarla. Es tuya por el resto del trabajo, y nunca se gasta. Alcanzas cosas a una distancia de hasta { $reach }. Con la herramienta equivocada en la mano, el rótulo de la cosa rota te dice cuál es la correcta. Si aún no la encontraste, el rótulo dice dónde está, y si lo intentas de todos modos, aparece un marcador que la señala.
guide-ranch-trouble = Los traviesos
guide-ranch-trouble-text =
    En cada casa hay alguien travieso, que va hasta algo que arreglaste y lo rompe otra vez, con todos sus pasos. Antes llega un aviso, con un sonido y una flecha que lo señala.

    Usa el rociador o el sonajero, desde una distancia de hasta { $reach }, para frenar la travesura. Primero viene el aturdimiento, y después el berrinche. Hasta que se le pasa no rompe nada, y no se le puede aturdir de nuevo.
capture-ranch-stunned = July, aturdida por el sonajero.
guide-ranch-stars = Estrellas y semillas
guide-ranch-stars-text = Toda victoria da una estrella. Para ganar más, termina con al menos el tiempo de abajo en el reloj. Cada estrella nueva le paga una Semilla Rara a tu granja, una sola vez, para gastar en el { $bank }. Un resultado peor nunca te quita una estrella.
guide-ranch-jobs = Los trabajos
guide-ranch-jobs-text = La tabla de cada habitación enumera qué arreglar, con la herramienta de cada paso y cuánto tiempo usarla.
guide-ranch-story-1 = Mirtha trae a sus amigas a casa, y jura que su gato se porta bien. Su sala dice lo contrario. Hasta que lo ganes por primera vez, este trabajo te enseña los controles, y el reloj y el gato esperan a que camines, tomes una herramienta y arregles algo.
guide-ranch-story-2 = Brian tenía que cuidar a su hermanita. Ella quería atención, pero lo que encontró fue el dormitorio de sus padres.
guide-ranch-story-3 = Los padres de Tincho se fueron el fin de semana, y su fiesta se salió de control. Las herramientas están todas en un mismo lugar. La primera vez que entras a cada habitación, un recuerdo muestra cómo quedó así, y el reloj espera.
guide-ranch-hero-susana = Eres Susana, la anciana ama de llaves.
guide-ranch-hero-brian = Eres Brian, el hermano mayor.
guide-ranch-hero-tincho = Eres Martín, un adolescente al que llaman Tincho.
guide-ranch-owner-mirtha = Mirtha llega en { $time }.
guide-ranch-owner-mother = Tu mamá llega en { $time }.
guide-ranch-owner-parents = Tus padres llegan en { $time }.
guide-ranch-calm = { $who } hace el lío, y se calma con:
guide-ranch-find = Herramientas por encontrar:
guide-ranch-continue = Salir y continuar
guide-ranch-continue-text = Pausar detiene el reloj. Si sales de un trabajo o cierras el juego, se guarda tal como está, y “{ title-continue }”, en la puerta de entrada o en el pasillo, lo retoma. Solo se guarda un trabajo a medias, así que el juego pregunta antes de que empieces otro.
guide-ranch-controls-text = Durante un trabajo el puntero del mouse se oculta, y al pausar vuelve a aparecer. La tecla que usa la herramienta es tu tecla de pisotón, así que cambia si eliges otra. No se puede correr ni saltar.
guide-ranch-comfort-text = Si la primera persona te marea, desactiva “{ setting-head-bob }”, activa “{ setting-centre-dot }” y prueba a ampliar “{ setting-field-of-view }”. “{ setting-sensitivity }” e “{ setting-invert }” cambian cómo miras alrededor, y “{ setting-use-mode }” puede ahorrarte mantener el botón. Todo esto está en la puerta de entrada y en el menú de pausa: consulta { $settings }.
guide-ranch-tip-tool = Antes de cambiar de herramienta, haz todo lo que tengas cerca y necesite la que llevas en la mano.
guide-ranch-tip-calm = No hace falta esperar el aviso. Calma a quien hace lío cada vez que pase cerca, y sobre todo antes de los últimos arreglos.
guide-ranch-tip-steps = Solo se rompe lo que está terminado, así que un arreglo al que le falta un paso está a salvo.
