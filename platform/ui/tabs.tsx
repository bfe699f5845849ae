import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface Tab {
  id: string;
  label: ComponentChildren;
  content: ComponentChildren;
  /** For a tab of second rank. Where room is short, the icon stands for it until it is chosen. */
  icon?: string;
  /** Stays mounted behind the other tabs, as an editor must to keep its undo history. */
  keep?: boolean;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  active: string;
  onChange(id: string): void;
}

export function Tabs({ label, tabs, active, onChange }: TabsProps): VNode {
  const prefix = useId();
  const shown = Math.max(0, tabs.findIndex(({ id }) => id === active));

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onChange(tabs[index].id);
    (event.currentTarget.children[index] as HTMLElement).focus();
  };

  return (
    <div class="tabs">
      <div class="tabs-list" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${prefix}-${tab.id}`}
            aria-selected={index === shown}
            aria-controls={`${prefix}-${tab.id}-panel`}
            tabIndex={index === shown ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {tab.icon && <Icon shape={tab.icon} />}
            <span class="tabs-label">{tab.label}</span>
          </button>
        ))}
      </div>
      {tabs.map((tab, index) => (
        <div
          key={tab.id}
          class="tabs-panel"
          role="tabpanel"
          id={`${prefix}-${tab.id}-panel`}
          aria-labelledby={`${prefix}-${tab.id}`}
          hidden={index !== shown}
          // So that the keyboard can scroll a panel that has only text.
          tabIndex={0}
        >
          {(index === shown || tab.keep) && tab.content}
        </div>
      ))}
    </div>
  );
}
