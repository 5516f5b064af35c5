import { useEffect, useRef, useState } from 'react';
import { MAX_TITLE_LENGTH } from '#shared/player/saves';
import { t } from '#shared/text/translate';
import { Button } from '../../ui/controls';

interface TitleFieldProps {
  initial: string;
  action: string;
  onSubmit: (title: string) => void;
}

/** A save's name being typed. It takes the focus, with its text selected. */
export function TitleField({ initial, action, onSubmit }: TitleFieldProps) {
  const [title, setTitle] = useState(initial);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.select(), []);
  return (
    <form
      className="row title-field"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(title.trim());
      }}
    >
      <input
        ref={input}
        type="text"
        aria-label={t('saves.name')}
        data-focus
        maxLength={MAX_TITLE_LENGTH}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <Button type="submit" look="primary" disabled={title.trim() === ''}>
        {action}
      </Button>
    </form>
  );
}
