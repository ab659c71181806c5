// Do two rotated rectangles collide?
//
// With .NET, put this in place of Program.cs in a new console project:
//   dotnet build -o out && satscope test -- dotnet out/PROJECT.dll
// With Mono:
//   mcs -r:System.Numerics Collide.cs && satscope test -- mono Collide.exe

using System;
using System.Globalization;
// solution {
using System.Linq;
// } solution
using System.Numerics;

struct Box
{
    public Vector2 Center;
    public Vector2 Size; // the full width and height
    public float Angle; // in degrees, from +x towards +y
}

static class Program
{
    // solution {
    // u and v, which are also the normals of the box's edges.
    static Vector2[] Axes(Box box)
    {
        double t = box.Angle * Math.PI / 180;
        float cos = (float)Math.Cos(t);
        float sin = (float)Math.Sin(t);
        // step: normal
        return new[] { new Vector2(cos, sin), new Vector2(-sin, cos) };
    }

    static Vector2[] Corners(Box box)
    {
        Vector2 c = box.Center;
        Vector2 across = Axes(box)[0] * box.Size.X / 2;
        Vector2 up = Axes(box)[1] * box.Size.Y / 2;
        return new[] { c - across - up, c + across - up, c + across + up, c - across + up };
    }

    static (float Min, float Max) Shadow(Box box, Vector2 n)
    {
        // step: project
        var dots = Corners(box).Select(p => Vector2.Dot(p, n));
        // step: shadow
        return (dots.Min(), dots.Max());
    }

    // } solution
    // The shortest push that moves b out of a, or null if they are apart.
    static Vector2? Collide(Box a, Box b)
    {
        // unsolved: // Your code goes here. Get the verdict right first, and then the push.
        // unsolved: return null;
        // solution {
        float least = float.PositiveInfinity;
        Vector2 push = Vector2.Zero;
        // step: edge
        foreach (Vector2 n in Axes(a).Concat(Axes(b)))
        {
            var onA = Shadow(a, n);
            var onB = Shadow(b, n);
            // step: gap
            if (onA.Max < onB.Min || onB.Max < onA.Min)
            {
                // step: gap
                return null; // One gap is enough.
            }
            // b can leave along n, or against it.
            // step: move
            foreach (float m in new[] { onA.Max - onB.Min, onA.Min - onB.Max })
            {
                // step: move
                if (Math.Abs(m) < least)
                {
                    // step: move
                    least = Math.Abs(m);
                    // step: move
                    push = m * n;
                }
            }
        }
        // step: push
        return push;
        // } solution
    }

    static Box ReadBox(float[] numbers, int start) => new Box
    {
        Center = new Vector2(numbers[start], numbers[start + 1]),
        Size = new Vector2(numbers[start + 2], numbers[start + 3]),
        Angle = numbers[start + 4],
    };

    static void Main()
    {
        // Numbers have a decimal point, whatever the computer's language.
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        while (Console.ReadLine() is string line)
        {
            float[] numbers = Array.ConvertAll(line.Split(' '), float.Parse);
            Vector2? push = Collide(ReadBox(numbers, 0), ReadBox(numbers, 5));
            Console.WriteLine(push.HasValue ? $"1 {push.Value.X} {push.Value.Y}" : "0");
        }
    }
}
