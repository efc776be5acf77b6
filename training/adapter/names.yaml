# Common first names, and what family members are called. Model-written.
en: >-
  Olivia Noah Amelia George Isla Arthur Ava Leo Ivy Harry Freya Oscar Lily Archie Florence Henry Mia Theo Willow Jack
  Rosie Charlie Sophia Freddie Grace Alfie Daisy Thomas Poppy Finley Emily Jacob Ella William Evie James Phoebe Lucas
  Sophie Max Ruby Ethan Harper Mason Charlotte Liam Emma Oliver Chloe Ben Lucy Sam Zoe Daniel Hannah Adam Alice Joshua
  Maya Dylan Layla Logan Nora Owen Abigail Luke Sarah David Anna Michael Kate Tom Jessica John Mary Peter Laura Paul
  Rachel Mark Helen Chris Amy Alex Megan Ryan Molly Jake Priya Mohammed Aisha Omar Fatima Kai Aiden Madison Tyler Riley
  Mum Mom Mummy Mommy Dad Daddy Grandma Grandpa Granny Nana
fr: >-
  Gabriel Louise Léo Jade Raphaël Ambre Louis Alba Maël Emma Noah Rose Jules Alice Adam Romy Arthur Anna Lucas Lina Hugo
  Léa Gabin Chloé Sacha Mia Paul Lou Nathan Julia Ethan Inès Tom Manon Théo Camille Mathis Zoé Enzo Juliette Antoine
  Léonie Maxime Jeanne Pierre Marie Nicolas Sophie Julien Claire Thomas Élodie Baptiste Margaux Clément Lucie Victor
  Charlotte Mohamed Yasmine Timéo Agathe Martin Éva Maman Papa Mamie Papi
es: >-
  Hugo Lucía Mateo Sofía Martín Martina Lucas María Leo Julia Daniel Paula Alejandro Valeria Manuel Emma Pablo Daniela
  Álvaro Carla Adrián Alba Mario Noa Diego Carmen David Claudia Javier Valentina Marcos Sara Sergio Ana Carlos Elena
  Miguel Laura Juan Marta José Isabel Antonio Camila Santiago Ximena Sebastián Lola Nicolás Irene Jorge Inés Pedro Rocío
  Gonzalo Jimena Luis Pilar Iker Vega Mamá Papá Abuela Abuelo
de: >-
  Noah Emilia Matteo Sophia Elias Emma Finn Hannah Leon Mia Theo Lina Paul Ella Emil Mila Henry Clara Ben Lea Luis Marie
  Felix Leni Lukas Anna Jonas Ida Max Frieda Anton Lena Moritz Johanna Jakob Greta Oskar Charlotte Tim Laura Jan Julia
  Niklas Lisa Tobias Katharina Stefan Sabine Michael Nele Thomas Lotta Florian Amelie Karl Luisa Mats Paula Yusuf Elif
  Mama Papa Oma Opa
