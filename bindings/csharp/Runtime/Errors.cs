using System;
using System.Runtime.ExceptionServices;
using Sandtable.Native;

namespace Sandtable
{
    /// <summary>The library has refused a call.</summary>
    public sealed class SandtableException : Exception
    {
        public readonly Result Result;

        internal SandtableException(Result result, string message) : base(message) { Result = result; }
    }

    /// <summary>Ahead-of-time compilers know this attribute by its name, and let native code call what has it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>An exception cannot pass through native code, so a callback's waits here until the call returns.</summary>
    internal static unsafe class Errors
    {
        [ThreadStatic] private static ExceptionDispatchInfo thrown;

        public static bool Pending => thrown != null;

        /// <summary>Returns the answer for a callback that has failed.</summary>
        public static byte Keep(Exception exception)
        {
            thrown = thrown ?? ExceptionDispatchInfo.Capture(exception);
            return 0;
        }

        public static void Check(Result result)
        {
            ExceptionDispatchInfo waiting = thrown;
            thrown = null;
            waiting?.Throw();
            if (result != Result.Ok) throw new SandtableException(result, Arena.ReadText(Api.st_last_error()));
        }
    }
}
