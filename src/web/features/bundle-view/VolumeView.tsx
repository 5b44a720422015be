import { PlayCircleOutlined, VerticalAlignTopOutlined } from '@ant-design/icons';
import { Button, Input, Select } from 'antd';
import { Fragment, useRef, useState } from 'react';
import type { BuiltExhibit, BundleContents, BundleFile } from '#generated/types';
import { Player } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { fileNameOf } from './BundleFiles';
import { PagePicture } from './PagePicture';
import { VIEW_TEXTS as TEXTS } from './texts';

interface Props {
  contents: BundleContents;
  pageUrl: (number: number) => string;
  fileUrl: (path: string) => string;
}

const isRecording = ({ role, mediaType }: BundleFile) =>
  role === 'disc' && /^(video|audio)\//.test(mediaType);

/** A bundle may have dozens, so each loads only when it is asked for. */
function Recording({ file, src }: { file: BundleFile; src: string }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const name = fileNameOf(file.path);
  return (
    <>
      <Button
        className="play-recording"
        icon={<PlayCircleOutlined />}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t(TEXTS.play, { name })}
      </Button>
      {isOpen && <Player src={src} mediaType={file.mediaType} name={name} />}
    </>
  );
}

function Notes({ exhibit }: { exhibit: BuiltExhibit }) {
  const t = useText();
  return exhibit.notes.map((note) => (
    <p key={note.en} className="muted">
      {t(note)}
    </p>
  ));
}

function Contents({ exhibits, onChoose }: { exhibits: BuiltExhibit[]; onChoose: (number: number) => void }) {
  const t = useText();
  return (
    <ol className="bundle-lines" aria-label={t(TEXTS.contents)}>
      {exhibits.map((exhibit, index) => {
        const { number, name, group, firstPage: first, lastPage: last } = exhibit;
        return (
          <li key={number}>
            {group !== exhibits[index - 1]?.group && group && <b>{group}</b>}
            <button type="button" onClick={() => onChoose(number)}>
              <span>{t(TEXTS.exhibit, { number, name })}</span>
              <small>
                {first === last ? t(TEXTS.page, { number: first }) : t(TEXTS.pages, { first, last })}
              </small>
            </button>
            <Notes exhibit={exhibit} />
          </li>
        );
      })}
    </ol>
  );
}

/** An edition's exhibits, and then every page of its volumes as a picture. */
export function VolumeView({ contents: { exhibits, files, pages }, pageUrl, fileUrl }: Props) {
  const t = useText();
  const volume = useRef<HTMLDivElement>(null);
  const recordings = files.filter(isRecording);
  function jumpTo(selector: string) {
    const target = volume.current?.querySelector<HTMLElement>(selector);
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }
  const toExhibit = (number: number) => jumpTo(`[data-exhibit="${number}"]`);
  function toPage(typed: string) {
    const number = Number.parseInt(typed.normalize('NFKC'), 10);
    if (number > 0) jumpTo(`[data-page="${Math.min(number, pages)}"]`);
  }

  return (
    <div ref={volume} className="volume">
      <Contents exhibits={exhibits} onChoose={toExhibit} />
      <div className="volume-bar">
        <Select<number | null>
          value={null}
          aria-label={t(TEXTS.jump)}
          placeholder={t(TEXTS.jump)}
          options={exhibits.map(({ number, name }) => ({
            value: number,
            label: t(TEXTS.exhibit, { number, name }),
          }))}
          onChange={(number) => number && toExhibit(number)}
        />
        <Input
          enterKeyHint="go"
          aria-label={t(TEXTS.jumpToPage)}
          placeholder={t(TEXTS.jumpToPage)}
          onPressEnter={({ currentTarget }) => toPage(currentTarget.value)}
        />
        <Button
          icon={<VerticalAlignTopOutlined />}
          aria-label={t(TEXTS.toTop)}
          onClick={() => scrollTo(0, 0)}
        />
      </div>
      {Array.from({ length: pages }, (_, index) => index + 1).map((number) => (
        <Fragment key={number}>
          {exhibits
            .filter(({ firstPage }) => firstPage === number)
            .map((exhibit) => (
              <div
                key={exhibit.number}
                className="volume-exhibit"
                data-exhibit={exhibit.number}
                tabIndex={-1}
              >
                <b>{t(TEXTS.exhibit, { number: exhibit.number, name: exhibit.name })}</b>
                <Notes exhibit={exhibit} />
                {recordings
                  .filter(({ path }) => exhibit.paths.includes(path))
                  .map((file) => (
                    <Recording key={file.path} file={file} src={fileUrl(file.path)} />
                  ))}
              </div>
            ))}
          <div className="volume-page" data-page={number} tabIndex={-1}>
            <PagePicture src={pageUrl(number)} alt={t(TEXTS.pageOf, { number, pages })} />
          </div>
        </Fragment>
      ))}
    </div>
  );
}
