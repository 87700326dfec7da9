# Model-written translation of ../en/pack-faults.ftl.

## What is wrong with a pack, by each fault's code

fault-with-hint = { $fault } ¿Quisiste decir “{ $name }”?
fault-file-too-large = El archivo supera el límite de { $mebibytes } MiB.
fault-part-too-large = El total de “{ $name }” en el paquete supera el límite de { $mebibytes } MiB.
fault-too-many-values = El paquete supera el límite de { $most } valores.
fault-too-many = Esta lista supera el límite de { $most } entradas.
fault-too-deep = Aquí hay más de { $most } niveles de corchetes o llaves.
fault-not-text = El archivo debe guardarse como texto UTF-8.
fault-not-json = El JSON se corta aquí, en la columna { $column }. Revisa si falta una coma, comilla, corchete o llave.
fault-comment = JSON no admite comentarios. Quita este.
fault-newer = El paquete tiene el formato { $format }, de una versión más nueva del juego.
fault-repeated = Esto aparece dos veces.
fault-unknown-field = No existe un campo llamado “{ $name }”.
fault-missing = Falta esto: { $field }.
fault-wrong-kind =
    { $expected ->
        [flag] Esto debe ser true o false, y no { $found }.
        [number] Esto debe ser un número, y no { $found }.
        [list] Esto debe ser una lista, y no { $found }.
        [object] Esto debe ser un grupo de campos, y no { $found }.
       *[text] Esto debe ser un texto, y no { $found }.
    }
fault-not-whole = Esto debe ser un número entero de { $least } a { $most }, y no { $found }.
fault-out-of-range = Esto debe estar entre { $least } y { $most }, y no en { $found }.
fault-too-long = Esto supera el límite de { $most } caracteres.
fault-no-text = Falta un texto en al menos un idioma.
fault-not-a-date = “{ $found }” no es una fecha. Escribe una como 2027-03-31.
fault-none-of = “{ $found }” no es una de estas opciones: { $options }.
fault-no-type = Falta un tipo, entre estos: { $options }.
fault-empty-key = Esto no puede quedar vacío.
fault-not-a-key = “{ $key }” no sirve de clave: usa hasta { $most } caracteres, sin espacios.
fault-key-taken = { $kind }: “{ $key }” ya está en este paquete, en { $first }.
fault-key-in-use = { $kind }: “{ $key }” ya existe. Elige otra clave.
fault-no-such-entry = { $kind }: no existe “{ $key }”.
fault-no-weight = Al menos un peso debe ser mayor que 0.
fault-two-items = El objeto aparece dos veces, como itemKey y como itemId. Deja solo uno.
fault-breakable-stack = Un objeto que se desgasta no se puede apilar.
fault-ends-first = “{ $to }” es anterior a “{ $from }”.
fault-no-level-fits = El último nivel es menor que el primero, así que nadie vería esto.
fault-level-taken = Ya existe un nivel { $level }.
fault-picture-name = El nombre de la imagen debe terminar en .png y quedar dentro de la carpeta del paquete.
fault-not-a-picture = Esto no es una imagen PNG.
fault-picture-too-large = Una imagen puede tener hasta { $mebibytes } MiB y { $side } píxeles por lado.
fault-no-such-icon = No existe la imagen “{ $icon }”, así que se muestra la habitual.
fault-unobtainable = Los jugadores aún no pueden conseguir esto. Ponlo a la venta, entre las recompensas de un nivel o en una receta.
fault-free = Esto es gratis, así que cualquiera se lleva cuanto quiera. Ponle un precio o un límite.
fault-unreadable = El juego no puede leer este paquete: { $cause }
