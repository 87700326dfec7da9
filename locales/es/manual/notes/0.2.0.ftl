notes-0-2-0-about = La huerta de la Abuela llega a la granja, con música nueva y un juego más fluido en dispositivos lentos.
notes-0-2-0-card-crops-tomato = Cultiva verduras que hacen pum y estallan en cadena
notes-0-2-0-card-homestead-porch_3 = Repara el caserío y gana medallas en la Feria
notes-0-2-0-card-hats-straw_hat = Compite con el Abuelo en el Reto diario y gana sombreros
notes-0-2-0-card-icons-valley = Ayuda a los aldeanos del Valle y gana ventajas para siempre
notes-0-2-0-garden-title = La Huerta de la Abuela
notes-0-2-0-garden =
    Tu primer jefe desentierra la lata de semillas de la Abuela. Riega los canteros, da un Brinco sobre un cultivo maduro y mira cómo un estallido provoca el siguiente. Hay 8 cultivos para planear tus cadenas y 10 intrusos que burlar, desde un topo hasta un mapache.

    Los jefes ahora llegan con escudos, y hay un truco para romper cada uno. Por el camino encuentras los **recuerdos** de la Abuela: 24 cachivaches que tuercen las reglas de la huerta.
notes-0-2-0-homestead-title = El caserío y la Feria
notes-0-2-0-homestead =
    Tu cosecha repara las 6 ruinas del caserío, y eso te da canteros, bolsillos y ayuda con las tareas. La **Feria** tiene 8 concursos por ganar y, con todo reparado, una gran final.

    Hay 48 cintas por conseguir en todo el juego, un almanaque por llenar y 10 melodías nuevas, que crecen mientras juegas.
notes-0-2-0-beyond-title = Más allá del portón
notes-0-2-0-beyond =
    Todos los demás modos traen novedades:

    - __El Valle__ tiene pedidos de los aldeanos, ventajas, equipo nuevo y sorpresas en sus juegos. Puedes vender tus hallazgos y reparar tus herramientas, y el Taller tiene plantillas para empezar.
    - __Problemas en el Rancho__ tiene la Práctica, sin reloj, y puede elegir la herramienta correcta por ti.
    - __El Reto diario__ te deja competir con el Abuelo por medallas. Con ellas desbloqueas sombreros, círculos y cercas, igual que con tus estrellas del **Arcade**.
notes-0-2-0-friends-title = Con amigos
notes-0-2-0-friends =
    Comparte tu Reto diario con un enlace, y un amigo podrá competir con tu fantasma en su navegador. Mientras miras una repetición, puedes ir a cualquier momento.

    Un nuevo **bot de Discord** lleva el Valle y un ranking del Reto diario a tu servidor. Aún no se ha probado en el Discord real.
notes-0-2-0-play-title = Tu granja, juegues donde juegues
notes-0-2-0-play =
    Conservas tu granja, tus repeticiones y tus paquetes.

    - El juego va mucho más fluido en dispositivos lentos, y la descarga para Windows es más pequeña.
    - En el navegador funciona sin conexión y puede ir a tu pantalla de inicio.
    - Puedes tener 3 granjas a la vez, y volver a un respaldo desde los ajustes.
