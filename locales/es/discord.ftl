## The bot's cards

bot-to-claim = Regalo diario
bot-to-plant = Plantar
bot-to-mine = Ir a la mina
bot-to-fish = Ir a pescar
bot-to-fight = Ir a pelear
bot-to-profile = Perfil
bot-to-bag = Bolsa
bot-to-cooldowns = Qué está listo
bot-to-shop = Tienda
bot-to-craft = Forja
bot-to-eat = Comer
bot-to-requests = Pedidos
bot-to-title = Títulos
bot-to-top = Ranking
bot-to-score = Enviar mi partida
bot-to-entry-list = Ver las entradas
bot-to-staff-log = Registro del staff
bot-again = Otra vez
bot-refresh = Actualizar
bot-previous = Anterior
bot-next = Siguiente
bot-go-on = Continuar
bot-yes = Sí
bot-no = No
bot-page = Página { $name }
bot-and-more = Y { $n } más
bot-nothing-here = Aún no hay nada aquí.
bot-in = en { $name }
bot-help-about = Sal de viaje por botín y gástalo en mejores herramientas y equipo. Empieza por el regalo diario y las huertas: con eso pagas tu primer pico.
bot-help-staff = Para el staff
bot-help-staff-about = Para agregar una mina: crea sus objetos, luego la zona, luego sus niveles, y pon un pico a la venta. Cada comando abre un editor.

## When nothing is done

bot-usage = Úsalo así:
bot-no-command = Ese comando no existe. El más parecido es “{ $name }”.
bot-did-you-mean = ¿Quisiste decir { $name }?
bot-guilds-only = El Valle se juega en un servidor, no por mensaje directo.
bot-wrong-channel = Aquí, el Valle se juega en:
bot-staff-only = Esto es solo para el staff: quienes pueden gestionar el servidor o tienen un rol de staff.
bot-managers-only = Esto requiere el permiso Gestionar servidor.
bot-not-yours = Ese botón es de otra persona. Usa el comando para tener el tuyo.
bot-gone = Eso ya no está en el Valle. Usa el comando otra vez.
bot-done-already = Eso ya está hecho.
bot-too-fast = ¡No tan rápido! Recupera el aliento unos segundos.
bot-broken = El bot tuvo un tropiezo. Revisa tu bolsa antes de reintentar.
bot-not-a-bot = Los bots no juegan.

## Trips

bot-pick-MINE = Pica la veta con más { $name }
bot-pick-LAGOON = Lanza el anzuelo donde haya más { $name }
bot-pick-FIGHT = Ataca donde haya más { $name }
bot-pick-FARM = Cosecha la hilera con más { $name }
bot-pick-hazard = Aléjate de { $name }: lo arruina todo.
bot-pick-prize = { $name } vale por dos.
bot-pick-right = ¡Buen ojo! Acierta otra y habrá botín extra.
bot-pick-wrong = Esa no. Queda una oportunidad.
bot-round = Elección { $name }
bot-no-level = Allí no hay nivel { $n }.
bot-choose-an-area = Ir a otro lugar…
bot-trip-over = Esa elección ya está hecha, o ya saliste en otro viaje.
bot-trip-deadly = Así como estás, estos enemigos te mandarían a casa. Come primero o consigue mejor equipo.
bot-trip-failed = Fallaste las dos y no encontraste nada. Puedes reintentarlo enseguida.
bot-loot = Botín
bot-foe-beaten = Venciste a: { $name }
bot-foe-won = Pudo contigo: { $name }
bot-next-trip = Próximo viaje aquí:

## Things

bot-you-have = Tienes { $name }
bot-title = Título:
bot-free = Gratis
bot-worn = en uso
bot-gear = Equipo
bot-records = Viajes más lejanos
bot-ready = Listo
bot-look-at = Ver, usar o vender…
bot-choose-to-buy = Elige qué comprar…
bot-choose-to-make = Elige qué hacer…
bot-choose-to-add = Elige cuál aplicar…
bot-choose-to-wear = Elige cuál lucir…
bot-buy = Comprar { $n }
bot-sell = Vender { $n }
bot-sell-in-use = Estás usando esto. Pulsa { valley-sell } si de verdad quieres venderlo.
bot-bought = Compraste: { $name }
bot-paid = Pagaste { $name }.
bot-price-changed = El precio cambió, así que no se gastó ni se vendió nada. Este es el nuevo.
bot-made = Hiciste: { $name }
bot-now-owned = Ahora en tu bolsa: { $n }
bot-mutated = Aplicaste: { $name }
bot-no-mutations = La forja ya no puede mejorar más esa pieza.
bot-taken-off = Te quitaste: { $name }
bot-not-gear = No se puede equipar: { $name }. Tu mejor herramienta ya va contigo en cada viaje.
bot-no-food = No tienes nada para comer. La tienda vende comida, y el regalo diario también cura.
bot-shop-empty = Hoy no hay nada a la venta.
bot-bag-too-large = En esa bolsa no caben más cosas. Vende algo primero.
bot-no-titles = Aún no ganaste ninguno. Algunos se esconden en cofres.
bot-deliver = Entregar: { $name }
bot-put-off = Después
bot-was-put-off = { $name } volverá a pedirlo, después de los demás.

## Gifts

bot-gift = Regalo diario del Abuelo
bot-gift-heals = Descansaste, y tu vida está llena.
bot-gift-streak = Racha: { $name }. Vuelve mañana para mantenerla.
bot-claimed-already = Ya recibiste el regalo de hoy.
bot-given = ¡Un regalo!
bot-not-to-yourself = Eso ya es tuyo.
bot-taker-full = Esa persona no tiene lugar, así que te lo quedas.
bot-trade = Una propuesta de trato
bot-trade-ends = Termina:
bot-trade-accept = Aceptar
bot-trade-decline = Rechazar
bot-trade-withdraw = Retirar
bot-traded = ¡Trato hecho!
bot-trade-gone = Esa propuesta ya no está en pie.
bot-trade-not-yours = Esa respuesta le toca a otra persona.
bot-trade-too-mixed = Esos objetos son demasiado distintos para caber en una tarjeta. Ofrece menos a la vez.
bot-opened-today = Ya abriste eso hoy. Podrá cambiar de manos cuando se pueda abrir otra vez:

## Rankings

bot-measure-acorns = Bellotas
bot-measure-xp = Experiencia
bot-top = Ranking: { $name }
bot-top-empty = Nadie ha jugado aún. El primer puesto te espera.
bot-your-place = Tu puesto: { $n }
bot-daily = Reto diario del { $name }
bot-daily-empty = Aún no hay partidas. Juega el Reto diario en { game-title } y envía la tuya.
bot-daily-proof = Cada partida se recrea aquí. Eso demuestra su puntaje, pero no quién la jugó.
bot-score-how = En el juego, abre el Reto diario, pulsa { share-button }, luego Discord, y pega aquí tu partida.
bot-score-best = Puntaje registrado: { $n }
bot-score-not-best = Esa partida logró { $n }, así que sigue contando tu mejor puntaje.
bot-score-taken = Otra persona ya envió esa misma partida.
bot-score-not-a-replay = Eso no es una repetición.
bot-score-attach = Si es demasiado larga para pegarla, adjunta su archivo a /{ slash-score }.
bot-score-arcade = Esa partida es de Arcade. Solo el Reto diario entra en el ranking.
bot-score-closed = El Reto diario del { $name } ya terminó.
bot-score-future = El Reto diario del { $name } aún no empieza.
bot-score-unplayed = Esa partida se abandonó antes de juntar nada.
bot-score-newer = Esa partida viene de una versión del juego que este bot aún no conoce. Pide a quien aloja el bot que lo actualice.
bot-choose-to-race = Elige una partida para competir…
bot-race-how = Suelta este archivo en el juego, o pega allí su texto, y elige { replay-race }.
bot-race-gone = Esa partida ya no está guardada.

## Being forgotten

bot-forget-title = ¿Borrar todo sobre ti?
bot-forget-about = Tus bellotas, tu bolsa, tu progreso y tus puntajes en este servidor se perderán para siempre.
bot-forget-yes = Borrar todo
bot-forgotten = Todo borrado. Vuelve cuando quieras.
bot-just-forgotten = Durante dos días después de empezar de cero, no puedes regalar, comerciar ni comprar lo que tiene existencias limitadas.

## Editors

bot-edit = Editar
bot-choose-to-edit = Elige qué editar…
bot-unsaved = { $name } · Nada cambia hasta que guardes
bot-replaces-base = Esto es del paquete base. Al guardar se crea una copia que lo reemplaza en este servidor.
bot-typing-kept = Lo que escribiste se conserva: ábrelo otra vez para corregirlo.
bot-caution-profit = La tienda paga por esto más de lo que cobra, así que se podrían ganar bellotas sin fin. Sube el precio o limita la oferta.
bot-caution-sold-already = Otra oferta también vende este objeto.
bot-caution-no-wait = Aquí no hay espera entre viajes. Ponle un cooldownSeconds en “{ workshop-section-config }”.
bot-too-long-to-edit = Esto es demasiado largo para un formulario. Exporta el paquete, cámbialo en el Taller del juego e impórtalo.
bot-editor-closed = Ese editor está cerrado. Usa el comando otra vez.
bot-changed-meanwhile = Esto cambió desde que lo abriste, así que tu versión no se guardó. Tu editor sigue abierto, para que copies de él.
bot-open-theirs = Ver versión nueva
bot-saved = Guardado
bot-cancelled = Cerrado, sin cambios.
bot-put-on-sale = Poner a la venta
bot-add-level = Agregar nivel { $n }
bot-fault-at = Línea { $n } { $path }
bot-quota-used = Creaciones de este servidor: { $name }
bot-over-quota = El paquete de un servidor puede tener hasta { $n } entradas y { $mebibytes } MiB. Esto superaría el límite.
bot-still-used = No se puede eliminar mientras esté en uso:
bot-base-stays = “{ $name }” es del paquete base: no se puede eliminar, pero sí editar.
bot-undo-by-import = Para recuperarlo, envía este archivo con /{ slash-pack-import }.
bot-owners-keep-it = Mientras tanto, quien lo tenga lo conserva, pero no puede usarlo.

## Help in forms

bot-field-icon = El nombre de una de las imágenes del juego, como iron_pick, pearl o cave_bat.
bot-field-itemKey = La clave que recibió el objeto al crearse.
bot-field-eventKey = La clave de un evento. Solo está a la venta durante ese evento.
bot-field-tags = Palabras que lo describen, separadas por comas.
bot-field-props = JSON: tool, breakable, chest, food, damage, defense, maxHpBonus y los demás.
bot-field-stats = JSON: attack, hp, defense y xpReward.
bot-field-drops = JSON: cuántos sorteos (draws) y una tabla (table) de coins, items y roles, por peso.
bot-field-rewards = JSON: coins, items y roles. Un role es un título o el ID de un rol de Discord.
bot-field-config = JSON: cooldownSeconds, description e icon.
bot-field-requirements = JSON: la herramienta que hay que llevar. Déjalo vacío si no hace falta ninguna.
bot-field-mobs = JSON: cuántos enemigos y una tabla de ellos, por peso. Déjalo vacío si no hay ninguno.
bot-field-price = Un número de bellotas, o JSON: coins son bellotas, y los items también se entregan.
bot-field-wants = JSON: coins son bellotas, e items son objetos que también se entregan.
bot-field-ingredients = JSON: una lista de objetos. Todos se gastan.

## Packs

bot-pack = El paquete de este servidor
bot-no-pack = Este servidor aún no ha creado nada.
bot-exported = Suelta este archivo en el juego para jugarlo allí, o impórtalo en otro servidor.
bot-imported = Importación lista: { $name }
bot-former-pack = El archivo de abajo es el paquete tal como estaba antes.
bot-pack-has-errors = No se importó nada: { $name } tiene errores.
bot-not-fetched = No se pudo descargar { $name }. Vuelve a adjuntar el archivo.

## Roles

bot-role-powerful = no puede ser una recompensa: tiene poderes de moderación o no es un rol que se pueda asignar.
bot-role-above = solo puede darse como recompensa si lo decide alguien con Gestionar roles y un rol más alto.
bot-roles-unknown = Discord no informó los roles de este servidor. Reintenta en un momento.

## Giving, taking and resetting

bot-reason = Motivo
bot-needs-reason = Da un motivo, para el registro.
bot-logged = Hecho, y anotado en el registro
bot-has-only = Esa persona solo tiene { $name }.
bot-no-stock = “{ $name }” no tiene límite de existencias.
bot-reset-one = vuelve a empezar de cero.
bot-reset-all = ¿Hacer que todos empiecen de cero?
bot-reset-all-about = Enviar esto borra las bellotas, la bolsa y el progreso de cada miembro. No se puede deshacer.
bot-reset-everybody = Todo el mundo vuelve a empezar de cero.

## Settings

bot-settings = Ajustes de este servidor
bot-settings-about = Usa las opciones del comando para cambiarlos. Indica otra vez un rol o un canal para quitarlo de su lista.
bot-staff-roles = Roles de staff
bot-no-staff-roles = Ninguno: solo quienes pueden gestionar el servidor
bot-channels = Canales para jugar
bot-any-channel = Cualquiera
bot-prefix = Prefijo de los comandos de texto
bot-bad-prefix = Un prefijo tiene hasta { $n } caracteres, sin espacios.
bot-too-many = En cada lista caben hasta { $n }.
bot-not-everyone = No todo el mundo puede ser staff. Elige otro rol.
bot-role-needs-title = Indica también el título que otorga ese rol.
bot-no-such-title = Nada en el Valle da el título “{ $name }”.
bot-needs-base = Las entradas de este servidor aún necesitan el paquete base:

## The console

console-welcome =
    El Valle, en un servidor de mentira que es tuyo. Escribe un comando, como /ayuda, o el número de un botón.
    :as 2               ser el miembro @2 (:as 2 7 también le da el rol @&7)
    :wait 30s           dejar pasar el tiempo (30s, 5m, 24h)
    :lang pt            cambiar el idioma (en, pt, es)
    /puntuar < ARCHIVO  adjuntar un archivo a un comando
    :quit               salir
console-player = Jugador { $name }
console-no-button = Ningún botón tiene ese número.
console-form = Enter conserva lo que está entre corchetes, y un guion lo vacía.
console-example = Por ejemplo: { $name }
