using System;
using Sandtable.Native;
using static Sandtable.Errors;

namespace Sandtable
{
    /// <summary>Tuning, weapons, selectors, factions and archetypes, as a designer has exported them.</summary>
    public sealed unsafe class Rulebook : IDisposable
    {
        private readonly Arena arena = new Arena();

        /// <summary>For calling the C API directly.</summary>
        public Handle Handle { get; private set; }

        /// <summary>With no text, it is the stock rulebook.</summary>
        public Rulebook(string text = null)
        {
            Handle made;
            Check(Api.st_create_rulebook(arena.Text(text), &made));
            Handle = made;
        }

        /// <summary>A tunable, such as "aim.base".</summary>
        public float this[string key]
        {
            get
            {
                float found;
                Check(Api.st_get_tunable(Handle, arena.Reset().Text(key), &found));
                return found;
            }
            set { Check(Api.st_set_tunable(Handle, arena.Reset().Text(key), value)); }
        }

        /// <summary>The weapon of that name, loaded and with all its spare ammunition.</summary>
        public Carried Issue(string weapon)
        {
            st_carried carried;
            Check(Api.st_issue_weapon(Handle, arena.Reset().Text(weapon), &carried));
            return Carried.From(carried);
        }

        public ModeFacts GetMode(uint weapon, uint mode = 0)
        {
            var facts = new st_mode_facts { size = (uint)sizeof(st_mode_facts) };
            Check(Api.st_get_mode(Handle, weapon, mode, &facts));
            return ModeFacts.From(facts);
        }

        /// <summary>The name is that of an archetype or a faction.</summary>
        public Kit GetKit(string name)
        {
            var kit = new st_kit { size = (uint)sizeof(st_kit) };
            Check(Api.st_get_kit(Handle, arena.Reset().Text(name), &kit));
            return Kit.From(kit);
        }

        /// <summary>A faction's own words, which are empty for silence. Null if it has no words of its own.</summary>
        public string GetCallout(string faction, Callout callout)
        {
            byte* words;
            Check(Api.st_get_callout(Handle, arena.Reset().Text(faction), callout, &words));
            return Arena.ReadText(words);
        }

        public void Dispose()
        {
            if (Handle.id != 0) Check(Api.st_destroy_rulebook(Handle));
            Handle = new Handle();
            arena.Dispose();
        }
    }
}
