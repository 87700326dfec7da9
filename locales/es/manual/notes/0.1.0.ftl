notes-0-1-0-about = La primera versión: una granja llena de maleza, y mucho que hacer más allá del portón.
notes-0-1-0-farm-title = En la granja
notes-0-1-0-farm =
    El Abuelo te dejó una granja donde la maleza tiene cara. Limpia sus 5 campos en días cortos y frenéticos, vence a los jefes coronados y gasta tus monedas en 24 mejoras del granero.

    Después, sigue por campos sin fin o replanta para ganar Semillas Raras. Las cosechas siguientes traen 16 artilugios, desde una cabra hasta un tractor.
notes-0-1-0-beyond-title = Más allá del portón
notes-0-1-0-beyond =
    Entre un día y otro hay más por hacer:

    - __El Valle__ tiene 4 lugares para excavar, pescar, cultivar y pelear, 52 objetos y un Taller para crear los tuyos.
    - __Problemas en el Rancho__ te da 3 casas patas arriba para arreglar en primera persona.
    - __El Arcade__ es un camino de niveles sin fin, y **el Reto diario** trae un campo nuevo cada día. Los dos guardan repeticiones para ver, desafiar y compartir.
notes-0-1-0-play-title = Formas de jugar
notes-0-1-0-play = Juega en español, inglés o portugués, con mouse, teclado, pantalla táctil o, fuera de la app para Android, control. El juego está hecho para el navegador, Windows, Linux y Android, pero no se ha probado en un Windows real ni en teléfonos.
