### Shapes as game engines print them.

