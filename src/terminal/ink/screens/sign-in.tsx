import { type ReactNode, useState } from 'react';
import { printable } from '../../../client/printable.ts';
import type { SignInScreen } from '../../../client/state.ts';
import { CONNECTING } from '../../../client/wording.ts';
import { useKeys } from '../keyboard.tsx';
import { Banner } from '../parts/banner.tsx';
import { Frame, type KeyHint } from '../parts/frame.tsx';
import { Gap, Line } from '../parts/line.tsx';
import { MENU_KEYS, Menu } from '../parts/menu.tsx';
import { Notice } from '../parts/notice.tsx';
import { ServerNote } from '../parts/server-note.tsx';
import { TextField } from '../parts/text-field.tsx';
import type { ScreenProps } from './props.ts';

type Props = ScreenProps & { readonly screen: SignInScreen };

const QUIT: KeyHint = ['Ctrl-C', 'quit'];

export function SignIn(props: Props): ReactNode {
  const { client, state, screen } = props;
  const [picking, setPicking] = useState(screen.rejected === undefined);
  if (screen.pending) {
    return (
      <Frame title="Hangman Hall" keys={[QUIT]}>
        <Banner />
        <Gap />
        <Line>{CONNECTING}</Line>
      </Frame>
    );
  }
  const known = state.profiles.map(({ name, place }) => ({
    label: printable(name),
    detail: printable(place),
    choose: () => client.signIn(name),
  }));
  if (!picking || known.length === 0 || screen.rejected) {
    return <NewPlayer {...props} onBack={known.length > 0 && !screen.rejected ? () => setPicking(true) : undefined} />;
  }
  return (
    <Frame title="Hangman Hall" keys={[...MENU_KEYS, QUIT]}>
      <Banner />
      <Gap />
      <Line bold>Who is playing?</Line>
      <Notice feedback={state.feedback} />
      <Menu choices={[...known, { label: 'New player', choose: () => setPicking(false) }]} />
    </Frame>
  );
}

function NewPlayer({ client, state, screen, onBack }: Props & { readonly onBack?: () => void }): ReactNode {
  const [name, setName] = useState(screen.name);
  const [field, setField] = useState(screen.rejected ?? 'name');
  // The server's answer decides which field comes next, even if it is the same answer as before.
  const [answer, setAnswer] = useState(screen);
  if (answer !== screen) {
    setAnswer(screen);
    setField(screen.rejected ?? 'name');
  }

  const back = field === 'place' ? () => setField('name') : onBack;
  useKeys((key) => key.name === 'escape' && back?.());
  const submitName = (text: string): void => {
    setName(text);
    if (text.trim()) setField('place');
    else client.signIn(text);
  };
  const submitPlace = (text: string): Promise<void> => client.signIn(name, text.trim() || undefined);

  return (
    <Frame title="Hangman Hall" keys={[['Enter', 'next'], ...(back ? [['Esc', 'back'] as const] : []), QUIT]}>
      <Banner />
      <Gap />
      <Line>{field === 'name' ? 'What is your name?' : 'Where are you from? (Enter skips this.)'}</Line>
      <Gap />
      {field === 'name' ? (
        <TextField key="name" label="Name:" initial={name} onSubmit={submitName} />
      ) : (
        <TextField key="place" label="Place:" initial={screen.place} onSubmit={submitPlace} />
      )}
      <Gap />
      <Notice feedback={(screen.rejected ?? field) === field ? state.feedback : undefined} />
      <ServerNote note={state.serverNote} />
    </Frame>
  );
}
