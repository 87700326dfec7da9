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

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = El invitado
ranch-warning = ¡{ $who } trama algo!
ranch-broke = Otra vez: { $damage }
ranch-pick-up = Tomar: { $tool }
ranch-needs = Cambia a: { $tool }
ranch-needs-finding = Primero busca: { $tool }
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
        [touch] Mira el desastre de cerca y mantén pulsado el botón redondo.
        [gamepad] Mira el desastre de cerca y mantén pulsado A o un gatillo.
       *[other] Mira el desastre de cerca y mantén pulsado el botón del ratón.
    }
ranch-lesson-find =
    { $device ->
        [touch] Casi todo pide una herramienta. Mira una que brille y toca el botón redondo.
        [gamepad] Casi todo pide una herramienta. Mira una que brille y pulsa A.
       *[other] Casi todo pide una herramienta. Busca una que brille y haz clic.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Toca una herramienta abajo para sacarla.
        [gamepad] Cambia de herramienta con los botones superiores.
       *[other] Cambia de herramienta con los números o la rueda.
    }
ranch-lesson-calm = Usa el rociador o el sonajero con quien hace lío: ganas un buen rato de paz.
question-restart-title = ¿Empezar de nuevo?
question-restart = Lo que ya arreglaste volverá a estar roto.
question-restart-yes = Reiniciar
