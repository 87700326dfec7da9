## Ranch Trouble

ranch-title = Problemas en el Rancho
ranch-loading = Avivando el fuego…
ranch-new-game = Nueva partida
ranch-levels = Niveles
ranch-level-1 = El Gato
ranch-level-2 = La Bendi
ranch-level-3 = Viva la Pepa
question-abandon-title = ¿Dejar el otro trabajo?
question-abandon = Tienes un trabajo a medias. Si empiezas otro, lo abandonas.
question-abandon-yes = Empezar otro
ranch-next = Siguiente
ranch-flashback = Anoche…
ranch-happy-ending = Un final feliz
ranch-bad-ending = Ay, ay, ay
ranch-won = ¡Impecable!
ranch-lost = ¡Ya llegaron!
ranch-time-left = Tiempo restante
ranch-still-broken = Falta arreglar
ranch-to-spare = { $time } de sobra
ranch-to-hall = El pasillo
ranch-next-job = Siguiente trabajo
ranch-practice = Práctica
ranch-practice-untimed = Práctica: sin reloj ni estrellas
ranch-practised = ¡Así se hace! Ahora desactiva la práctica en el pasillo y gánale al reloj para llevarte Semillas Raras.

## Grandpa sends the player there

hint-neighbours = Mirtha, la de al lado, está en apuros. Dale una mano: ¡los vecinos pagan con Semillas Raras!
ranch-errand-1 = Le prometí a la empleada de Mirtha una mano con ese gato. Entra: cada estrella es una Semilla Rara para la granja.
ranch-errand-2 = ¡Se corrió la voz! Brian está cuidando a su hermana, y va perdiendo.
ranch-errand-3 = Tincho hizo una fiesta. Se oía desde el granero. Ayuda al muchacho antes de que lleguen sus papás.
ranch-errand-done = Toda la calle quedó impecable. Si queda alguna estrella, todavía tiene su semilla.

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = El invitado
ranch-warning = ¡{ $who } trama algo!
ranch-broke = Otra vez: { $damage }
ranch-pick-up = Tomar: { $tool }
ranch-needs = Cambia a: { $tool }
ranch-needs-finding = Primero busca: { $tool } ({ $place })
ranch-too-far = Acércate
ranch-step = { $damage }: paso { $step } de { $steps }
ranch-clock-waits = El reloj espera
ranch-tool-hands = Manos vacías
ranch-tool-needle = Aguja e hilo
ranch-tool-tape = Cinta
ranch-tool-glue = Pegamento
ranch-tool-screwdriver = Destornillador
ranch-tool-rag = Trapo
ranch-tool-bucket = Balde
ranch-tool-broom = Escoba
ranch-tool-hammer = Martillo y clavos
ranch-tool-paint = Pintura
ranch-tool-spray_bottle = Rociador
ranch-tool-rattle = Sonajero
ranch-place-by-armchair = junto al sillón
ranch-place-piano-stool = en el banco del piano
ranch-place-under-mirror = bajo el espejo
ranch-place-sofa-window = entre el sofá y la ventana
ranch-place-sofa = en el sofá
ranch-place-play-table = en la mesita de juegos
ranch-place-by-door = junto a la puerta
ranch-place-by-toy-chest = junto al baúl de juguetes
ranch-place-by-window = junto a la ventana
ranch-place-bedside = en la mesa de noche
ranch-place-toy-chest = sobre el baúl de juguetes
ranch-place-workbench = en la mesa de trabajo del patio

## Lessons

ranch-lesson-goal = Deja todo en orden a la vez antes de que se acabe el tiempo. Cada estrella nueva paga una Semilla Rara.
ranch-lesson-walk =
    { $device ->
        [touch] Arrastra en el lado izquierdo para caminar y en el derecho para mirar.
        [gamepad] Camina con la palanca izquierda y mira con la derecha.
       *[other] Camina con { $move } y mira con el ratón.
    }
ranch-lesson-mend =
    { $device ->
        [touch] Mira el desastre de cerca y mantén el botón redondo hasta llenar la barra.
        [gamepad] Mira el desastre de cerca y mantén A o un gatillo hasta llenar la barra.
       *[other] Mira el desastre de cerca y mantén el botón del ratón hasta llenar la barra.
    }
ranch-lesson-find =
    { $device ->
        [touch] Toma esto: { $tool } ({ $place }). Acércate, mira y toca el botón redondo.
        [gamepad] Toma esto: { $tool } ({ $place }). Acércate, mira y pulsa A.
       *[other] Toma esto: { $tool } ({ $place }). Acércate, mira y haz clic.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Toca una herramienta abajo para sacarla.
        [gamepad] Cambia de herramienta con los botones superiores.
       *[other] Cambia de herramienta con los números o la rueda.
    }
ranch-lesson-calm = ¡{ $who } va a romperlo otra vez! Rápido, usa esto: { $tool }.
ranch-lesson-arm = { $who } rompe lo que arreglas. Esto da un buen rato de paz: { $tool } ({ $place }).
question-restart-title = ¿Empezar de nuevo?
question-restart = Lo que ya arreglaste volverá a estar roto.
question-restart-yes = Reiniciar
