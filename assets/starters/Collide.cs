// Do two rotated rectangles collide?
//
// With .NET, put this in place of Program.cs in a new console project:
//   dotnet build -o out && satscope test -- dotnet out/PROJECT.dll
// With Mono:
//   mcs -r:System.Numerics Collide.cs && satscope test -- mono Collide.exe

using System;
using System.Globalization;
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
    // The unit vectors along the box's width and height.
    static (Vector2 Across, Vector2 Up) Axes(Box box)
    {
        double radians = box.Angle * Math.PI / 180;
        float cos = (float)Math.Cos(radians);
        float sin = (float)Math.Sin(radians);
        return (new Vector2(cos, sin), new Vector2(-sin, cos));
    }

    // The ends of the box's shadow on an axis.
    static (float Min, float Max) Project(Box box, Vector2 axis)
    {
        var axes = Axes(box);
        float middle = Vector2.Dot(box.Center, axis);
        float reach = box.Size.X / 2 * Math.Abs(Vector2.Dot(axes.Across, axis))
            + box.Size.Y / 2 * Math.Abs(Vector2.Dot(axes.Up, axis));
        return (middle - reach, middle + reach);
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
        foreach (Vector2 axis in new[] { Axes(a).Across, Axes(a).Up, Axes(b).Across, Axes(b).Up })
        {
            var onA = Project(a, axis);
            var onB = Project(b, axis);
            if (onA.Max < onB.Min || onB.Max < onA.Min)
            {
                return null; // One gap is enough.
            }
            // b can leave along the axis, or against it.
            foreach (float move in new[] { onA.Max - onB.Min, onA.Min - onB.Max })
            {
                if (Math.Abs(move) < least)
                {
                    least = Math.Abs(move);
                    push = axis * move;
                }
            }
        }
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
