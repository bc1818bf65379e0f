using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Sandtable
{
    /// <summary>Native memory for the arguments of one call. It is used again, so a steady frame allocates nothing.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private readonly List<IntPtr> outgrown = new List<IntPtr>();
        private IntPtr block;
        private int capacity;
        private int used;

        public Arena Reset()
        {
            for (int i = 0; i < outgrown.Count; ++i) Marshal.FreeHGlobal(outgrown[i]);
            outgrown.Clear();
            used = 0;
            return this;
        }

        /// <summary>What it has handed out stays where it is until the next reset.</summary>
        public void* Take(int bytes)
        {
            bytes = (bytes + 7) & ~7;
            if (used + bytes > capacity)
            {
                outgrown.Add(block);
                capacity = Math.Max(2 * (capacity + bytes), 16384);
                block = Marshal.AllocHGlobal(capacity);
                used = 0;
            }
            used += bytes;
            return (byte*)block + used - bytes;
        }

        public byte* Text(string text)
        {
            if (text == null) return null;
            int length = Encoding.UTF8.GetByteCount(text);
            var bytes = (byte*)Take(length + 1);
            fixed (char* letters = text) Encoding.UTF8.GetBytes(letters, text.Length, bytes, length);
            bytes[length] = 0;
            return bytes;
        }

        public static string ReadText(byte* text)
        {
            if (text == null) return null;
            int length = 0;
            while (text[length] != 0) ++length;
            return Encoding.UTF8.GetString(text, length);
        }

        public void Dispose()
        {
            outgrown.Add(block);
            Reset();
            block = IntPtr.Zero;
            capacity = 0;
        }
    }
}
