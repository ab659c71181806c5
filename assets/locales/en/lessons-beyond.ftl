### The lessons after the first part of the course.

