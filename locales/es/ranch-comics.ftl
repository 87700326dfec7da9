# Model-written translation of ../en/ranch-comics.ftl.

ranch-comic-1_opening_1 = “Susana, voy para allá con las chicas. Tienen que conocer a Mauricio. ¡Es un ángel!”
ranch-comic-1_opening_2 = El ángel se había pasado la mañana redecorando.
ranch-comic-1_opening_3 = Dos minutos. Un último jarrón. Esa sala era demasiado chica para los dos.
ranch-comic-1_won_1 = “¡Impecable! Con un gato así, Susana, no sé en qué se le va el día.”
ranch-comic-1_won_2 = A Mauricio le dieron la medalla a la buena conducta. Ni se puso colorado.
ranch-comic-1_won_3 = Él se quedó con los aplausos. Susana, con el salmón del gato.
ranch-comic-1_lost_1 = “Y esta, chicas, es mi sala de est… ¡AAAAY!”
ranch-comic-1_lost_2 = Muy afectado, el único testigo se armó de valor y señaló a la culpable.
ranch-comic-1_lost_3 = “No estoy enojada, Susana. Pero la próxima vez, afílese las uñas aquí.”

ranch-comic-2_opening_1 = “Brian, no le quites el ojo a tu hermana.” “Ajá”, dijo Brian. “¿Qué hermana?”
ranch-comic-2_opening_2 = July pidió atención por las buenas, tres veces. Después encontró el labial de mamá.
ranch-comic-2_opening_3 = “¡Llego en cuatro minutos, mi amor! ¿La bendi sigue dormidita?”
ranch-comic-2_won_1 = “¡Está más limpio que cuando me fui! Brian, ¿tienes fiebre?”
ranch-comic-2_won_2 = July solo quería a su hermano. Y tres cuartos de la manta.
ranch-comic-2_won_3 = “¡Lo haces tan bien que le dije a tu tía que nos dejara a los mellizos!”
ranch-comic-2_lost_1 = Mamá lo llamó por sus dos nombres y sus dos apellidos. Se oyó en tres pueblos.
ranch-comic-2_lost_2 = “¿Quién fue?” July sabe once palabras. Eligió “Brian”.
ranch-comic-2_lost_3 = Brian se quedó un mes sin consola. July ya le rompió el récord.

ranch-comic-3_opening_1 = “Nada de fiestas, Martín.” “¿Fiestas? Pa, si yo ni conozco a nadie.”
ranch-comic-3_opening_2 = Tincho invitó a tres amigos nada más. Cada uno invitó a cuarenta nada más.
ranch-comic-3_opening_3 = “¡Sorpresa, hijito! Salimos antes. ¡Llegamos en diez minutos! ¿Eso es cumbia?”
ranch-comic-3_won_1 = Papá revisó cada centímetro. Tincho leía la guía telefónica, atrapadísimo.
ranch-comic-3_won_2 = “¡Nuestro bebé! Sabíamos que podíamos confiar en ti.” Aguanta, pizza. Aguanta.
ranch-comic-3_won_3 = “¡Y hasta nos compraste una lámpara!” Ya lleva ahí tres semanas. Come de noche.
ranch-comic-3_lost_1 = “¡Llegamos! ¿Hay algo para almor…?” El almuerzo ya venía bajando.
ranch-comic-3_lost_2 = “Pa, ¿me crees si te digo que fue un tornado chiquito? ¿Con doble queso?”
ranch-comic-3_lost_3 = Tincho está castigado hasta los cuarenta. Al invitado ya lo esperan para Año Nuevo.

ranch-comic-kitchen_1 = Anoche, a las once. “¡Tranqui! Mi bisabuelo era vecino de un italiano.”
ranch-comic-kitchen_2 = Subieron siete pizzas. Bajó una.
ranch-comic-patio_1 = Anoche, a las doce. “Yo sé de asados. A este fuego le falta un soplidito.”
ranch-comic-patio_2 = Los chorizos estuvieron listos en un segundo. Los geranios también.
ranch-comic-bathroom_1 = Dos de la mañana. “¿Cómo que esta casa no tiene piscina?”
ranch-comic-bathroom_2 = Dos y un minuto. La casa ya tenía piscina. Con olas.
