import { ArrowDownOutlined, ArrowUpOutlined, DeleteOutlined } from '@ant-design/icons';
import { Button, Form, Input } from 'antd';
import { useState } from 'react';
import * as fields from '#generated/fields';
import type { Exhibit } from '#generated/types';
import { isBlank } from '#rules/format';
import type { Control } from '../../../kit';
import { translate, useText } from '../../../locales/locale';
import { EvidencePicker, type Chosen } from '../EvidencePicker';
import { PICKER_TEXTS } from '../texts';
import { BUNDLE_TEXTS } from './texts';

const isUnfinished = ({ name, proves }: Exhibit) => isBlank(name) || isBlank(proves);

function ExhibitsInput({ id, value = [], onChange }: Control<Exhibit[]>) {
  const t = useText();
  const change = (position: number, changes: Partial<Exhibit>) =>
    onChange?.(value.map((one, index) => (index === position ? { ...one, ...changes } : one)));
  const swap = (position: number) =>
    onChange?.([
      ...value.slice(0, position),
      ...value.slice(position, position + 2).reverse(),
      ...value.slice(position + 2),
    ]);
  const [picked, setPicked] = useState<Chosen[]>([]);
  function choose(chosen: Chosen[]) {
    setPicked(chosen);
    onChange?.(
      chosen.map(
        ({ id: attestationId, name }) =>
          value.find((one) => one.attestationId === attestationId) ?? { attestationId, name, proves: '' },
      ),
    );
  }
  const caseId = Form.useWatch<string | undefined>('caseId');
  const first = value[0]?.proves;
  // The form scrolls to the field's id on an error, so the first empty input gets that id instead of the picker.
  const gap = value.findIndex(isUnfinished);
  const isRefused = Form.Item.useStatus().status === 'error';

  return (
    // Otherwise every input would take the whole field's error.
    <Form.Item noStyle validateStatus="">
      <div className="stack tight">
        <EvidencePicker
          id={gap < 0 ? id : undefined}
          value={value.map(({ attestationId, name }) => ({
            ...picked.find((one) => one.id === attestationId),
            id: attestationId,
            name,
          }))}
          onChange={choose}
          onlyCaseId={caseId}
          expectsOthers
        />
        <div>
          {value.map(({ attestationId, name, proves }, position) => {
            const number = { number: position + 1 };
            return (
              <div key={attestationId} className="exhibit">
                <b>{position + 1}</b>
                <div className="stack tight">
                  <Input
                    status={isRefused && isBlank(name) ? 'error' : ''}
                    aria-label={t(BUNDLE_TEXTS.exhibitName, number)}
                    maxLength={fields.Exhibit.name.maxLength}
                    value={name}
                    onChange={({ target }) => change(position, { name: target.value })}
                  />
                  <Input.TextArea
                    id={position === gap ? id : undefined}
                    status={isRefused && isBlank(proves) ? 'error' : ''}
                    rows={2}
                    aria-label={t(BUNDLE_TEXTS.proves, number)}
                    placeholder={t(BUNDLE_TEXTS.proves, number)}
                    maxLength={fields.Exhibit.proves.maxLength}
                    value={proves}
                    onChange={({ target }) => change(position, { proves: target.value })}
                  />
                </div>
                <div>
                  <Button
                    type="text"
                    icon={<ArrowUpOutlined />}
                    aria-label={t(BUNDLE_TEXTS.up, number)}
                    disabled={position === 0}
                    onClick={() => swap(position - 1)}
                  />
                  <Button
                    type="text"
                    icon={<ArrowDownOutlined />}
                    aria-label={t(BUNDLE_TEXTS.down, number)}
                    disabled={position === value.length - 1}
                    onClick={() => swap(position)}
                  />
                  <Button
                    type="text"
                    icon={<DeleteOutlined />}
                    aria-label={t(PICKER_TEXTS.remove, { name })}
                    onClick={() => onChange?.(value.filter((_exhibit, index) => index !== position))}
                  />
                </div>
              </div>
            );
          })}
        </div>
        {first && value.some(({ proves }) => !proves) && (
          <div>
            <Button onClick={() => onChange?.(value.map((one) => ({ ...one, proves: one.proves || first })))}>
              {t(BUNDLE_TEXTS.fillRest)}
            </Button>
          </div>
        )}
      </div>
    </Form.Item>
  );
}

function requireFinished(_rule: unknown, exhibits: Exhibit[] = []) {
  const number = exhibits.findIndex(isUnfinished) + 1;
  return number > 0
    ? Promise.reject(new Error(translate(BUNDLE_TEXTS.unfinished, { number })))
    : Promise.resolve();
}

export const EXHIBITS = {
  input: <ExhibitsInput />,
  rules: [{ validateTrigger: [], validator: requireFinished }],
};
