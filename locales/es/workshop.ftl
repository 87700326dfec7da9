## The Workshop

workshop-title = Taller
workshop-base = Paquete base
workshop-new-pack = Ponle nombre al nuevo paquete
workshop-command = Comando
workshop-command-hint = Escribe un comando y una clave. Tab lo completa.
workshop-no-command = Ese comando no existe o está incompleto. El más parecido es { $name }.
workshop-no-entry = No existe “{ $name }”.
workshop-key-taken = “{ $name }” ya existe: edítalo o elige otra clave.
workshop-count =
    { $count ->
        [one] { $n } entrada
       *[other] { $n } entradas
    }
workshop-empty = Aún no hay nada. Crea algo nuevo o cambia una entrada del paquete base para tener tu copia.
workshop-new = Crear
workshop-save = Guardar
workshop-add = Agregar
workshop-try = Probar
workshop-trial = Una prueba: no se guarda nada
workshop-as-json = Ver JSON
workshop-as-form = Ver formulario
workshop-edit-json = Editar o pegar
workshop-row = N.º { $n }
workshop-too-long = El resto está en el JSON.
workshop-saved = Guardado en { $name }
workshop-deleted = Eliminado: { $name }
workshop-undone = Deshecho en { $name }
workshop-installed = Agregado como { $pack }
workshop-changed-outside = { $name } cambió fuera del juego
workshop-has-errors = Corrige primero los errores
workshop-not-json = Ese no es el JSON esperado: mira la línea { $line }, columna { $column }.
workshop-takes-whole = Un número entero de { $least } a { $most }.
workshop-takes-number = Un número de { $least } a { $most }.
workshop-takes-date = Una fecha como 2027-03-31. El fin no puede ser anterior al inicio.
workshop-takes-new-key = Una clave nueva, sin espacios, como pico_azul.
workshop-takes-key = La clave de algo que existe.
workshop-takes-json = JSON. Mayús+Enter abre otra línea.

## Kinds of entry

workshop-all-item = Objetos
workshop-all-mob = Criaturas
workshop-all-area = Zonas
workshop-all-level = Niveles
workshop-all-offer = Ofertas
workshop-all-recipe = Recetas
workshop-all-mutation = Mutaciones
workshop-all-event = Eventos
workshop-one-item = Objeto
workshop-one-mob = Criatura
workshop-one-area = Zona
workshop-one-level = Nivel
workshop-one-offer = Oferta
workshop-one-recipe = Receta
workshop-one-mutation = Mutación
workshop-one-event = Evento
workshop-option-coins = Bellotas
workshop-option-item = Objeto
workshop-option-seeds = Semillas Raras
workshop-option-role = Título
workshop-option-MINE = Mina
workshop-option-LAGOON = Laguna
workshop-option-FIGHT = Pelea
workshop-option-FARM = Huerta

## Sections

workshop-section-base = Base
workshop-section-tags = Etiquetas
workshop-section-props = Propiedades
workshop-section-stats = Atributos
workshop-section-drops = Botín
workshop-section-config = Ajustes
workshop-section-meta = Metadatos
workshop-section-requirements = Requisitos
workshop-section-rewards = Recompensas
workshop-section-mobs = Criaturas
workshop-section-window = Período
workshop-section-price = Precio
workshop-section-limits = Límites

## Fields, by their names in a pack

field-name-key = Clave
field-name-id = Clave
field-name-name = Nombre
field-name-description = Descripción
field-name-category = Categoría
field-name-icon = Icono
field-name-stackable = Se apila
field-name-maxPerInventory = Máximo en la bolsa
field-name-tags = Etiquetas
field-name-tool = Herramienta
field-name-type = Tipo
field-name-tier = Grado
field-name-breakable = Se desgasta
field-name-maxDurability = Durabilidad
field-name-durabilityPerUse = Desgaste por uso
field-name-chest = Cofre
field-name-rewards = Recompensas
field-name-consumeOnOpen = Se gasta al abrir
field-name-food = Comida
field-name-healHp = Vida que cura
field-name-healPercent = Porcentaje que cura
field-name-cooldownKey = Comparte la espera con
field-name-cooldownSeconds = Espera, en segundos
field-name-damage = Daño
field-name-defense = Defensa
field-name-maxHpBonus = Vida extra
field-name-mutationPolicy = Límites de mutación
field-name-allowedKeys = Solo estos
field-name-deniedKeys = Nunca estos
field-name-craftingOnly = Solo fabricando
field-name-eventCurrency = Moneda de evento
field-name-eventKey = Evento
field-name-passiveEffects = Mejoras en la granja
field-name-stat = Atributo
field-name-percent = Porcentaje
field-name-availableFrom = Disponible desde
field-name-availableTo = Disponible hasta
field-name-usableFrom = Usable desde
field-name-usableTo = Usable hasta
field-name-attack = Ataque
field-name-hp = Vida
field-name-xpReward = Experiencia
field-name-draws = Sorteos
field-name-table = Tabla
field-name-weight = Peso
field-name-amount = Monto
field-name-itemKey = Objeto
field-name-itemId = Objeto
field-name-qty = Cantidad
field-name-roleId = Título
field-name-mobKey = Criatura
field-name-meta = Tus notas, en JSON
field-name-required = Obligatoria
field-name-toolType = Tipo
field-name-minTier = Grado mínimo
field-name-enabled = A la venta
field-name-coins = Bellotas
field-name-items = Objetos
field-name-startAt = Empieza
field-name-endAt = Termina
field-name-perUserLimit = Máximo por jugador
field-name-stock = Existencias
field-name-yearly = Cada año
field-name-productKey = Producto
field-name-ingredients = Ingredientes
field-name-damageBonus = Daño extra
field-name-defenseBonus = Defensa extra

## Questions and notices

question-discard-title = ¿Descartar los cambios?
question-discard = “{ $name }” tiene cambios sin guardar.
question-discard-yes = Descartar
question-quit-title = ¿Salir sin guardar?
question-quit = En el Taller, “{ $name }” tiene cambios sin guardar.
question-quit-yes = Salir igual
question-delete-title = ¿Eliminar?
question-delete = “{ $name }” saldrá del paquete. Puedes deshacerlo hasta cerrar el juego.
question-delete-yes = Eliminar
notice-pack-skipped-title = Se omitió un paquete
notice-pack-skipped = Tiene errores. Lo demás sigue funcionando, y lo que tienes de él está a salvo.
notice-pack-refused-title = El paquete no cambió
notice-pack-refused = Eso dejaría un paquete con errores, o no se puede escribir el archivo. Puede que algo aún use lo que quitaste o renombraste.
notice-pack-exported-title = Paquete exportado
notice-pack-exported = Está en el portapapeles y en este archivo. Un amigo puede soltarlo en su juego.
question-remove-pack-title = ¿Quitar el paquete entero?
question-remove-pack = Se borrará el archivo “{ $name }”. Puedes deshacerlo hasta que salgas del juego.
question-remove-pack-yes = Quitar
