namespace Sandtable
{
    public partial struct Vec2
    {
        public Vec2(float x, float y) { X = x; Y = y; }
    }

    public partial struct Vec3
    {
        /// <summary>The height is z. For an engine whose y is up, pass its x, z and y.</summary>
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    public partial struct Box
    {
        public Box(Vec2 min, Vec2 max) { Min = min; Max = max; }
    }
}
